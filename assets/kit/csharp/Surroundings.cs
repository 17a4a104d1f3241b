using System;
using System.Collections.Generic;
using static JumpLab.Scalar;

namespace JumpLab
{
    // The shapes around the player during one tick. It asks the level once, and again only if a
    // question goes further.
    internal sealed class Neighbourhood
    {
        private const double Far = 1e9;

        public readonly ILevel Level;
        public readonly bool TopView;
        public double Tile;
        public double MaxFloorAngle; // In degrees.
        private List<LevelShape> shapes;
        private List<Obstacle> obstacles;
        private Box? known;

        public Neighbourhood(ILevel level, bool topView)
        {
            Level = level;
            TopView = topView;
        }

        public void Forget() => known = null;

        // Each gives at least what meets `area`. Shapes are in the order of their ids.
        public List<LevelShape> Shapes(Box area)
        {
            Cover(area);
            return shapes;
        }

        public List<Obstacle> Obstacles(Box area)
        {
            Cover(area);
            return obstacles;
        }

        // It makes new lists, since a caller may be going through the old ones.
        public void Cover(Box box)
        {
            if (known.HasValue && known.Value.Covers(box)) return;
            Box area = known.HasValue ? known.Value.Joined(box.Grown(Tile)) : box.Grown(2 * Tile);
            known = area;
            shapes = new List<LevelShape>();
            obstacles = new List<Obstacle>();
            Level.AddShapesNear(area, shapes);
            shapes.Sort((a, b) => a.Id.CompareTo(b.Id));
            if (!Level.Bounds.Covers(area.Grown(Skin))) AddEdgeWalls(Level.Bounds);
            foreach (LevelShape shape in shapes)
            {
                shape.Obstacles = shape.Obstacles ?? Obstacle.AllOf(shape);
                foreach (Obstacle obstacle in shape.Obstacles)
                {
                    if (obstacle.IsMover || obstacle.Bounds.Meets(area)) obstacles.Add(obstacle);
                }
            }
        }

        private void AddEdgeWalls(Box bounds)
        {
            obstacles.Add(new Obstacle(Rank.Edge, 0, new Box(-Far, -Far, bounds.Left, Far)));
            obstacles.Add(new Obstacle(Rank.Edge, 1, new Box(bounds.Right, -Far, Far, Far)));
            if (!TopView) return;
            obstacles.Add(new Obstacle(Rank.Edge, 2, new Box(-Far, -Far, Far, bounds.Top)));
            obstacles.Add(new Obstacle(Rank.Edge, 3, new Box(-Far, bounds.Bottom, Far, Far)));
        }
    }

    // The broad phase: the questions that the player's box asks. A copy may leave some obstacles out.
    internal struct Surroundings
    {
        public readonly Neighbourhood Near;
        private bool noMovers;
        private bool noOneWays;
        private bool isTickStart;
        private Obstacle moverLeftOut;
        private List<Obstacle> allLeftOut;

        public Surroundings(Neighbourhood near) : this()
        {
            Near = near;
            noOneWays = near.TopView;
        }

        // Between a normal and the vertical, in degrees.
        public static double AngleOf(Vec normal) => Math.Atan2(Math.Abs(normal.X), Math.Abs(normal.Y)) * 180 / Math.PI;

        public Surroundings Without(Obstacle mover)
        {
            Surroundings result = this;
            result.moverLeftOut = mover;
            return result;
        }

        // With every edge of each.
        public Surroundings WithoutAllOf(List<Obstacle> obstacles)
        {
            Surroundings result = this;
            result.allLeftOut = obstacles;
            return result;
        }

        public Surroundings WithoutMovers()
        {
            Surroundings result = this;
            result.noMovers = true;
            return result;
        }

        public Surroundings WithoutOneWays()
        {
            Surroundings result = this;
            result.noOneWays = true;
            return result;
        }

        public Surroundings AtTickStart()
        {
            Surroundings result = this;
            result.isTickStart = true;
            return result;
        }

        // Whether a surface with that normal can be stood on.
        public bool IsFloor(Vec normal) => normal.Y < 0 && !Less(Near.MaxFloorAngle, AngleOf(normal));

        // In the order of their ids.
        public IEnumerable<LevelShape> ShapesMeeting(ShapeKind kind, Box area)
        {
            foreach (LevelShape shape in Near.Shapes(area))
            {
                if (shape.Kind == kind && shape.Box.Meets(area)) yield return shape;
            }
        }

        public IEnumerable<Obstacle> ObstaclesMeeting(Box area)
        {
            foreach (Obstacle known in Near.Obstacles(area))
            {
                Obstacle obstacle = isTickStart ? known.AtTickStart : known;
                if (obstacle.Bounds.Meets(area) && Counts(obstacle)) yield return obstacle;
            }
        }

        // The edges of the fixed one-ways in `area` that make one surface with `first`, end to end.
        public List<Obstacle> JoinedTo(Obstacle first, Box area, double within)
        {
            var joined = new List<Obstacle>();
            var others = new List<Obstacle>();
            foreach (Obstacle one in ObstaclesMeeting(area))
            {
                if (one.Rank == Rank.Line || one.Rank == Rank.OneWay) (one.IsOfSameThing(first) ? joined : others).Add(one);
            }
            for (int next = 0; next < joined.Count; next++)
            {
                Obstacle known = joined[next];
                joined.AddRange(others.FindAll(one => one.IsJoinedTo(known, within)));
                others.RemoveAll(joined.Contains);
            }
            return joined;
        }

        public bool HasSlopeIn(Box area)
        {
            foreach (Obstacle obstacle in Near.Obstacles(area))
            {
                if (obstacle.IsSlope && obstacle.Bounds.Meets(area)) return true;
            }
            return false;
        }

        // In top view: the raft, or else the bridge, that covers a point and keeps it out of pits.
        public Obstacle DeckUnder(Vec point)
        {
            if (!Near.TopView) return null;
            Box spot = Box.At(point).Grown(Skin);
            Obstacle deck = null;
            foreach (Obstacle known in Near.Obstacles(spot))
            {
                if (known.Rank != Rank.OneWay && known.Rank != Rank.OneWayMover) continue;
                Box bounds = (isTickStart ? known.AtTickStart : known).Bounds;
                if (bounds.Meets(spot) && (deck == null || deck.ComesBefore(known))) deck = known;
            }
            return deck;
        }

        // What a box would meet first if it moved `distance` along `axis`. Arriving exactly flush
        // with an obstacle is not meeting it.
        public Contact FirstInTheWay(Box box, Axis axis, double distance)
        {
            if (distance == 0) return null;
            double heading = Math.Sign(distance);
            Obstacle first = null;
            double firstGap = Math.Abs(distance);
            foreach (Obstacle obstacle in ObstaclesMeeting(box.Swept(Vec.Along(axis, distance))))
            {
                double gap = obstacle.GapFrom(box, axis, heading) ?? double.PositiveInfinity;
                bool isFirst = first == null ? gap < firstGap
                    : obstacle.ComesBefore(first) ? !Less(firstGap, gap) : Less(gap, firstGap);
                if (!isFirst) continue;
                first = obstacle;
                firstGap = gap;
            }
            return first?.ContactWith(box, axis, heading);
        }

        // The same for a move at a slant.
        public Contact FirstHit(Box box, Vec motion)
        {
            Contact first = null;
            foreach (Obstacle obstacle in ObstaclesMeeting(box.Swept(motion)))
            {
                Contact hit = obstacle.Sweep(box, motion);
                if (hit == null) continue;
                bool winsTie = hit.Fraction == first?.Fraction && obstacle.ComesBefore(first.Obstacle);
                if (first == null || hit.Fraction < first.Fraction || winsTie) first = hit;
            }
            return first;
        }

        // The same sideways, unless that is a floor or a roof.
        public Contact WallInTheWay(Box box, double distance)
        {
            Contact met = FirstInTheWay(box, Axis.X, distance);
            return met == null || IsFloor(new Vec(met.Normal.X, -Math.Abs(met.Normal.Y))) ? null : met;
        }

        // What the box stands flush on.
        public Contact FloorUnder(Box box) => FirstInTheWay(box, Axis.Y, Skin);

        // Of the floors that a box stands on, the way over the one that is highest just ahead.
        public Leg? LegAhead(Box box, double heading)
        {
            Leg? highest = null;
            foreach (Obstacle obstacle in ObstaclesMeeting(box.Grown(2 * Skin)))
            {
                Leg? leg = obstacle.LegUnder(box, heading);
                if (leg == null || !IsFloor(leg.Value.Normal)) continue;
                double drop = highest == null ? -1 : leg.Value.Motion(heading).Y - highest.Value.Motion(heading).Y;
                if (drop < 0 || (drop == 0 && leg.Value.Run > highest.Value.Run)) highest = leg;
            }
            return highest;
        }

        // An obstacle that the box is inside of.
        public Obstacle OverlappedBy(Box box)
        {
            Obstacle found = null;
            foreach (Obstacle obstacle in ObstaclesMeeting(box))
            {
                if (obstacle.Overlaps(box) && (found == null || obstacle.ComesBefore(found))) found = obstacle;
            }
            if (found != null) return found;
            foreach (LevelShape shape in ShapesMeeting(ShapeKind.Solid, Box.At(box.Centre)))
            {
                if (shape.Obstacles[0].IsSlope && shape.Encloses(box.Centre)) return shape.Obstacles[0];
            }
            return null;
        }

        private bool Counts(Obstacle obstacle)
        {
            if (obstacle.IsOneWay && noOneWays) return false;
            if (allLeftOut != null && allLeftOut.Exists(obstacle.IsOfSameThing)) return false;
            if (obstacle.IsMover) return !noMovers && obstacle.Id != moverLeftOut?.Id;
            if (obstacle.Rank != Rank.Ladder) return true;
            // The top of a ladder is a platform, unless another ladder goes on from there.
            Box above = Box.At(new Vec(obstacle.Bounds.Centre.X, obstacle.Bounds.Top - 2 * Skin));
            return !Near.Shapes(above).Exists(shape => shape.Kind == ShapeKind.Ladder && shape.Box.Meets(above));
        }
    }
}
