using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEngine;

namespace JumpLab
{
    /// <summary>
    /// Asks Unity's 2D physics which colliders are near, and hands their shapes to the controller,
    /// which sweeps them itself. A rigidbody keeps a margin and rounds to floats, and would change the feel.
    /// </summary>
    public sealed class SceneShapes : ILevel
    {
        private const double Endless = 1e8;
        private const int CircleSides = 16;
        private const double Grain = 1.0 / 64; // Fixed corners are rounded to it, so that neighbours which nearly meet do meet.

        private readonly Transform player;
        private readonly double pixelsPerUnit;
        private readonly List<Collider2D> hits = new List<Collider2D>();
        private readonly PhysicsShapeGroup2D group = new PhysicsShapeGroup2D();
        private readonly Dictionary<string, long> ids = new Dictionary<string, long>();
        private Dictionary<Collider2D, Converted> now = new Dictionary<Collider2D, Converted>();
        private Dictionary<Collider2D, Converted> lastTick = new Dictionary<Collider2D, Converted>();
        private ContactFilter2D filter = new ContactFilter2D { useTriggers = true };

        public SceneShapes(Transform player, double tileInPixels, double tileInUnits)
        {
            this.player = player;
            Tile = tileInPixels;
            pixelsPerUnit = tileInPixels / tileInUnits;
        }

        public Box Bounds { get; private set; } = new Box(-Endless, -Endless, Endless, Endless);

        /// <summary>In pixels.</summary>
        public double Tile { get; }

        /// <summary>For a point or a velocity. The controller's y grows downward.</summary>
        public Vec ToPixels(Vector2 units) => new Vec(units.x, -units.y) * pixelsPerUnit;

        public Vector2 ToUnits(Vec pixels) => new Vector2((float)(pixels.X / pixelsPerUnit), (float)(-pixels.Y / pixelsPerUnit));

        public void BeginTick(Rect levelBounds, LayerMask mask)
        {
            Physics2D.SyncTransforms();
            filter.SetLayerMask(mask);
            if (levelBounds.width > 0) Bounds = Box.Between(ToPixels(levelBounds.min), ToPixels(levelBounds.max));
            Dictionary<Collider2D, Converted> spare = lastTick;
            lastTick = now;
            now = spare;
            now.Clear();
        }

        public void AddShapesNear(Box area, List<LevelShape> shapes)
        {
            Vector2 size = ToUnits(new Vec(area.Size.X, -area.Size.Y));
            Physics2D.OverlapBox(ToUnits(area.Centre), size, 0, filter, hits);
            foreach (Collider2D collider in hits)
            {
                if (!now.ContainsKey(collider)) now[collider] = Convert(collider);
                shapes.AddRange(now[collider].Shapes.Where(shape => shape.Box.Meets(area)));
            }
        }

        /// <summary>For a shape of this tick.</summary>
        public Collider2D ColliderOf(LevelShape shape) => now.First(entry => entry.Value.Shapes.Contains(shape)).Key;

        private static bool IsABox(List<Vec> corners) =>
            corners.Zip(corners.Skip(1).Concat(corners.Take(1)), (from, to) => from.X == to.X || from.Y == to.Y).All(level => level);

        // Of a convex outline: from its leftmost corner, over the top, to its rightmost.
        private static List<Vec> UpperEdges(List<Vec> corners)
        {
            Vec first = corners.OrderBy(corner => corner.X).ThenBy(corner => corner.Y).First();
            Vec last = corners.OrderBy(corner => -corner.X).ThenBy(corner => corner.Y).First();
            var up = new Vec(last.Y - first.Y, first.X - last.X);
            var line = corners.Where(corner => (corner - first).Dot(up) > Scalar.Skin).OrderBy(corner => corner.X).ToList();
            line.Insert(0, first);
            line.Add(last);
            return line;
        }

        private Converted Convert(Collider2D collider)
        {
            var thing = collider.GetComponent<JumpLabThing>();
            var result = new Converted { Hash = collider.GetShapeHash(), Placement = collider.transform.localToWorldMatrix };
            if (collider.transform.IsChildOf(player) || (collider.isTrigger && thing == null)) return result;

            Rigidbody2D body = collider.attachedRigidbody;
            bool moves = thing == null && body != null && body.bodyType != RigidbodyType2D.Static;
            Converted earlier;
            lastTick.TryGetValue(collider, out earlier);
            if (!moves && earlier?.Hash == result.Hash && earlier.Placement == result.Placement) return earlier;

            bool isOneWay = collider.usedByEffector && collider.GetComponent<PlatformEffector2D>() != null;
            ShapeKind kind = thing != null ? thing.Kind : isOneWay ? ShapeKind.OneWay : ShapeKind.Solid;
            foreach (List<Vec> outline in OutlinesOf(collider))
            {
                List<Vec> corners = moves ? outline : outline.ConvertAll(Snapped);
                Box box = corners.Aggregate(Box.At(corners[0]), (all, corner) => all.Joined(Box.At(corner)));
                // A fixed shape is known by its place, since a tilemap numbers its shapes anew when it changes.
                string key = $"{collider.GetHashCode()} {(moves || collider.shapeCount == 1 ? $"{result.Shapes.Count}" : $"{box.Centre.X} {box.Centre.Y}")}";
                if (!ids.ContainsKey(key)) ids[key] = ids.Count;
                long id = ids[key] + (thing != null ? (long)thing.Priority << 32 : 0);

                LevelShape shape = moves || IsABox(corners)
                    ? new LevelShape(kind, id, box)
                    : new LevelShape(kind, id, kind == ShapeKind.OneWay ? UpperEdges(corners) : corners);
                if (moves) shape.Move(box, earlier == null ? Vec.Zero : OriginOf(result) - OriginOf(earlier));
                if (thing != null) Describe(shape, thing, collider);
                result.Shapes.Add(shape);
            }
            return result;
        }

        private void Describe(LevelShape shape, JumpLabThing thing, Collider2D collider)
        {
            shape.IsRound = collider is CircleCollider2D && (thing.Kind == ShapeKind.Coin || thing.Kind == ShapeKind.Pit);
            shape.Velocity = ToPixels(thing.Velocity);
            foreach (JumpLabThing.Entry factor in thing.Factors) shape.Factors[factor.Key] = double.Parse(factor.Value, CultureInfo.InvariantCulture);
            foreach (JumpLabThing.Entry setting in thing.Settings) shape.Settings[setting.Key] = setting.Value;
        }

        private IEnumerable<List<Vec>> OutlinesOf(Collider2D collider)
        {
            collider.GetShapes(group);
            var vertices = new List<Vector2>();
            for (int index = 0; index < group.shapeCount; index++)
            {
                PhysicsShape2D shape = group.GetShape(index);
                group.GetShapeVertices(index, vertices);
                List<Vec> corners = vertices.ConvertAll(vertex => ToPixels(group.localToWorldMatrix.MultiplyPoint3x4(vertex)));
                if (shape.shapeType == PhysicsShapeType2D.Polygon)
                {
                    yield return corners;
                }
                else if (shape.shapeType == PhysicsShapeType2D.Edges)
                {
                    for (int edge = 1; edge < corners.Count; edge++) yield return corners.GetRange(edge - 1, 2);
                }
                else
                {
                    yield return Rounded(corners[0], corners.Last(), shape.radius * pixelsPerUnit);
                }
            }
        }

        // A capsule, or a circle if its two ends are one.
        private static List<Vec> Rounded(Vec a, Vec b, double radius) =>
            Enumerable.Range(0, CircleSides)
                .Select(side => new Vec(Math.Cos(2 * Math.PI * side / CircleSides), Math.Sin(2 * Math.PI * side / CircleSides)))
                .Select(way => (way.Dot(b - a) > 0 ? b : a) + way * radius)
                .ToList();

        private static Vec Snapped(Vec point) => new Vec(Math.Round(point.X / Grain), Math.Round(point.Y / Grain)) * Grain;

        private Vec OriginOf(Converted converted) => ToPixels(converted.Placement.MultiplyPoint3x4(Vector3.zero));

        // What one collider became, and from what.
        private sealed class Converted
        {
            public readonly List<LevelShape> Shapes = new List<LevelShape>();
            public uint Hash;
            public Matrix4x4 Placement;
        }
    }
}
