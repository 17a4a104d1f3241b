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
        private const int TicksBetweenPurges = 600;
        private const double Grain = 1.0 / 64; // Fixed corners are rounded to it, so that neighbours which nearly meet do meet.

        private readonly Transform player;
        private readonly double pixelsPerUnit;
        private readonly List<Collider2D> hits = new List<Collider2D>();
        private readonly PhysicsShapeGroup2D group = new PhysicsShapeGroup2D();
        private readonly Dictionary<string, long> ids = new Dictionary<string, long>();
        private readonly Dictionary<Collider2D, Converted> known = new Dictionary<Collider2D, Converted>();
        private long tick;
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
            // A destroyed collider equals null.
            if (++tick % TicksBetweenPurges != 0) return;
            foreach (Collider2D gone in known.Keys.Where(collider => collider == null).ToList()) known.Remove(gone);
        }

        public void AddShapesNear(Box area, List<LevelShape> shapes)
        {
            Vector2 size = ToUnits(new Vec(area.Size.X, -area.Size.Y));
            Physics2D.OverlapBox(ToUnits(area.Centre), size, 0, filter, hits);
            foreach (Collider2D collider in hits)
            {
                Converted converted;
                known.TryGetValue(collider, out converted);
                if (converted?.Tick != tick) known[collider] = converted = Convert(collider, converted);
                converted.Tick = tick;
                shapes.AddRange(converted.Shapes.Where(shape => shape.Box.Meets(area)));
            }
        }

        /// <summary>For a shape of this tick.</summary>
        public Collider2D ColliderOf(LevelShape shape) => known.First(entry => entry.Value.Shapes.Contains(shape)).Key;

        private static bool IsABox(List<Vec> corners, Box box) =>
            corners.Zip(corners.Skip(1).Concat(corners.Take(1)), (from, to) => from.X == to.X || from.Y == to.Y).All(level => level)
            && !corners.Any(corner => box.Grown(-Scalar.Skin).Covers(Box.At(corner)));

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

        private Converted Convert(Collider2D collider, Converted earlier)
        {
            var thing = collider.GetComponent<JumpLabThing>();
            var result = new Converted { Hash = collider.GetShapeHash(), Placement = collider.transform.localToWorldMatrix };
            if (collider.transform.IsChildOf(player) || (collider.isTrigger && thing == null)) return result;

            // It is a mover from when it is first seen to move, since many tilemaps have a rigidbody too.
            bool wasSeenLastTick = earlier?.Tick == tick - 1;
            bool moves = thing == null && earlier != null && (earlier.Moves || (wasSeenLastTick && earlier.Placement != result.Placement));
            if (!moves && earlier?.Hash == result.Hash && earlier.Placement == result.Placement) return earlier;
            result.Moves = moves;

            bool isOneWay = collider.usedByEffector && collider.GetComponent<PlatformEffector2D>() != null;
            ShapeKind kind = thing != null ? thing.Kind : isOneWay ? ShapeKind.OneWay : ShapeKind.Solid;
            foreach (List<Vec> outline in OutlinesOf(collider, kind))
            {
                List<Vec> corners = moves ? outline : outline.ConvertAll(Snapped);
                Box box = corners.Aggregate(Box.At(corners[0]), (all, corner) => all.Joined(Box.At(corner)));
                // A fixed shape is known by its place, since a tilemap numbers its shapes anew when it changes.
                string which = moves || collider.shapeCount == 1 ? $"{result.Shapes.Count}" : $"{box.Centre.X} {box.Centre.Y}";
                string key = kind == ShapeKind.Coin ? $"{collider.gameObject.GetHashCode()}" : $"{collider.GetHashCode()} {which}";
                if (!ids.ContainsKey(key)) ids[key] = ids.Count;
                long id = ids[key] + (thing != null ? (long)thing.Priority << 32 : 0);

                LevelShape shape = moves || IsABox(corners, box)
                    ? new LevelShape(kind, id, box)
                    : new LevelShape(kind, id, kind == ShapeKind.OneWay ? UpperEdges(corners) : corners);
                if (moves) shape.Move(box, wasSeenLastTick ? OriginOf(result) - OriginOf(earlier) : Vec.Zero);
                if (thing != null) Describe(shape, thing, collider);
                result.Shapes.Add(shape);
            }
            return result;
        }

        private void Describe(LevelShape shape, JumpLabThing thing, Collider2D collider)
        {
            shape.IsRound = collider is CircleCollider2D && (thing.Kind == ShapeKind.Coin || thing.Kind == ShapeKind.Pit);
            shape.Velocity = ToPixels(thing.Velocity);
            shape.Water = thing.Water;
            shape.GroundOnly = thing.GroundOnly;
            foreach (JumpLabThing.Entry factor in thing.Factors) shape.Factors[factor.Key] = double.Parse(factor.Value, CultureInfo.InvariantCulture);
            foreach (JumpLabThing.Entry setting in thing.Settings) shape.Settings[setting.Key] = setting.Value;
        }

        private IEnumerable<List<Vec>> OutlinesOf(Collider2D collider, ShapeKind kind)
        {
            collider.GetShapes(group);
            var vertices = new List<Vector2>();
            for (int index = 0; index < group.shapeCount; index++)
            {
                PhysicsShape2D shape = group.GetShape(index);
                group.GetShapeVertices(index, vertices);
                List<Vec> corners = vertices.ConvertAll(vertex => ToPixels(group.localToWorldMatrix.MultiplyPoint3x4(vertex)));
                // A solid's loop stays edges, since it may be the inside of a room.
                bool isFilledLoop = kind != ShapeKind.Solid && corners.Count > 3 && (corners[0] - corners.Last()).IsZero;
                if (shape.shapeType == PhysicsShapeType2D.Polygon || isFilledLoop)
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
            public long Tick;
            public bool Moves;
            public uint Hash;
            public Matrix4x4 Placement;
        }
    }
}
