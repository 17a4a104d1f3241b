using System;
using static JumpLab.Scalar;

namespace JumpLab
{
    // Of two obstacles that are met at the same moment, the one with the lower rank counts. So a
    // player who stands partly on firm ground is neither carried off nor able to drop through.
    internal enum Rank { Solid, Edge, Slope, Mover, OneWay, Line, Ladder, OneWayMover }

    internal sealed class Contact
    {
        public Obstacle Obstacle;
        public Vec Point;
        public Vec Normal; // Out of the obstacle.
        public double Fraction; // For a move at a slant: how much of it comes before the contact.
        public double Depth; // For a mover's push.
    }

    // A straight piece of the way that a box takes over a surface.
    internal struct Leg
    {
        public readonly Vec Normal;
        public readonly double Run; // How far it goes sideways.

        public Leg(Vec normal, double run = 0)
        {
            Normal = normal;
            Run = run;
        }

        // The move along it that goes `dx` sideways.
        public Vec Motion(double dx) => new Vec(dx, dx * Normal.X / -Normal.Y);
    }

    // A line segment that is neither level nor upright.
    internal sealed class Diagonal
    {
        public readonly Vec Top;
        public readonly Vec Bottom;
        public readonly Vec Up; // The unit normal of its upper face.

        public Diagonal(Vec a, Vec b)
        {
            Top = a.Y < b.Y ? a : b;
            Bottom = a.Y < b.Y ? b : a;
            Up = new Vec(Bottom.Y - Top.Y, Top.X - Bottom.X).Normalized * Math.Sign(Bottom.X - Top.X);
        }

        // Between a box and the endless line, on the side of `normal`. It is negative for an overlap.
        public double GapTo(Box box, Vec normal) =>
            (new Vec(box.Front(Axis.X, -normal.X), box.Front(Axis.Y, -normal.Y)) - Top).Dot(normal);

        public bool Crosses(Box box) => GapTo(box, (box.Centre - Top).Dot(Up) < 0 ? -Up : Up) < -2 * Skin;

        // Where its coordinate on `axis` is nearest to `value`.
        public Vec PointAt(Axis axis, double value)
        {
            double share = (value - Top[axis]) / (Bottom[axis] - Top[axis]);
            return share >= 1 ? Bottom : Top + (Bottom - Top) * Math.Max(share, 0);
        }
    }

    // The narrow phase. An obstacle is a box, or one of a box's diagonals. A polygon is an obstacle
    // for each edge, and its level and upright edges are boxes with no thickness.
    internal sealed class Obstacle
    {
        public readonly Rank Rank;
        public readonly long Id; // That of its shape.
        public readonly Box Bounds;
        public readonly Vec Shift; // How far it came during this tick.
        private readonly int part; // Which edge of a polygon.
        private readonly Diagonal diagonal;

        public Obstacle(Rank rank, long id, Box bounds, Vec shift = default(Vec))
        {
            Rank = rank;
            Id = id;
            Bounds = bounds;
            Shift = shift;
        }

        private Obstacle(Rank rank, long id, int part, Vec from, Vec to)
            : this(rank, id, Box.Between(from, to))
        {
            this.part = part;
            if (Bounds.Size.X > Skin && Bounds.Size.Y > Skin) diagonal = new Diagonal(from, to);
        }

        public bool IsSlope => Rank == Rank.Slope || Rank == Rank.Line;
        public bool IsMover => Rank == Rank.Mover || Rank == Rank.OneWayMover;
        public bool IsOneWay => Rank >= Rank.OneWay; // It stops only what comes down onto it.
        public Obstacle AtTickStart => IsMover ? new Obstacle(Rank, Id, Bounds.Moved(-Shift)) : this;

        public static Obstacle[] AllOf(LevelShape shape)
        {
            if (shape.Kind == ShapeKind.Ladder) return new[] { new Obstacle(Rank.Ladder, shape.Id, shape.Box) };
            if (shape.Kind != ShapeKind.Solid && shape.Kind != ShapeKind.OneWay) return Array.Empty<Obstacle>();
            bool solid = shape.Kind == ShapeKind.Solid;
            if (shape.Shift.HasValue)
            {
                return new[] { new Obstacle(solid ? Rank.Mover : Rank.OneWayMover, shape.Id, shape.Box, shape.Shift.Value) };
            }
            if (shape.Corners == null) return new[] { new Obstacle(solid ? Rank.Solid : Rank.OneWay, shape.Id, shape.Box) };

            int count = shape.Corners.Count;
            var edges = new Obstacle[solid ? count : count - 1];
            for (int part = 0; part < edges.Length; part++)
            {
                Vec to = shape.Corners[(part + 1) % count];
                edges[part] = new Obstacle(solid ? Rank.Slope : Rank.Line, shape.Id, part, shape.Corners[part], to);
            }
            return edges;
        }

        public bool ComesBefore(Obstacle other)
        {
            if (Rank != other.Rank) return Rank < other.Rank;
            return Id != other.Id ? Id < other.Id : part < other.part;
        }

        // Nothing is ever inside a one-way.
        public bool Overlaps(Box box) => !IsOneWay && PassesThrough(box);

        public bool PassesThrough(Box box) => box.Overlaps(Bounds) && (diagonal == null || diagonal.Crosses(box));

        // Whichever edge of it.
        public bool IsOfSameThing(Obstacle other) => Rank == other.Rank && Id == other.Id;

        public bool IsJoinedTo(Obstacle other, double within) => Array.Exists(Ends, a => Array.Exists(other.Ends, b => (a - b).Length <= within));

        // Of its upper face.
        private Vec[] Ends => diagonal == null
            ? new[] { new Vec(Bounds.Left, Bounds.Top), new Vec(Bounds.Right, Bounds.Top) }
            : new[] { diagonal.Top, diagonal.Bottom };

        // How far `box` can go along an axis before it is flush, if this is in its way.
        public double? GapFrom(Box box, Axis axis, double heading)
        {
            if (!box.OverlapsOn(axis.Across(), Bounds)) return null;
            Contact met = ContactWith(box, axis, heading);
            if (IsOneWay && met.Normal.Y >= 0) return null;
            double gap = (met.Point[axis] - box.Front(axis, heading)) * heading;
            // Along a shallow face, a hair of overlap is a long way.
            bool onFace = met.Normal[axis.Across()] != 0;
            return gap >= -Skin || (onFace && diagonal.GapTo(box, met.Normal) >= -2 * Skin) ? gap : (double?)null;
        }

        public Contact ContactWith(Box box, Axis axis, double heading)
        {
            var contact = new Contact { Obstacle = this, Point = Bounds.NearestTo(box.Centre), Normal = Vec.Along(axis, -heading) };
            if (diagonal == null)
            {
                contact.Point[axis] = Bounds.Front(axis, -heading);
                return contact;
            }
            // A side of the box meets an end, or a corner of the box meets a face.
            Axis side = axis.Across();
            contact.Point = (diagonal.Bottom[axis] - diagonal.Top[axis]) * heading > 0 ? diagonal.Top : diagonal.Bottom;
            if (box.OverlapsOn(side, Box.At(contact.Point))) return contact;
            contact.Point = diagonal.PointAt(side, box.NearestTo(contact.Point)[side]);
            contact.Normal = diagonal.Up * (-heading * Math.Sign(diagonal.Up[axis]));
            return contact;
        }

        // The move along an axis that takes `box` just past all of it.
        public double MovePast(Box box, Axis axis, double heading) => Bounds.Front(axis, heading) - box.Front(axis, -heading);

        // The same for as much of it as `box` would touch on the way.
        public double MoveClearOf(Box box, Axis axis, double heading)
        {
            if (diagonal == null) return MovePast(box, axis, heading);
            Axis side = axis.Across();
            Box inLane = Box.Between(diagonal.PointAt(side, box.Low(side)), diagonal.PointAt(side, box.High(side)));
            return inLane.Front(axis, heading) - box.Front(axis, -heading);
        }

        // What its own move does to a box that went from `before` to `now` in the same tick. It
        // works in its own frame, so that a thin, fast mover cannot pass through the box.
        public Contact PushOn(Box before, Box now)
        {
            Box ownBefore = Bounds.Moved(-Shift);
            Contact push = null;
            double latest = double.NegativeInfinity;
            for (Axis axis = Axis.X; axis <= Axis.Y; axis++)
            {
                if (before.OverlapsOn(axis, ownBefore)) continue;
                double ahead = before.Centre[axis] < ownBefore.Centre[axis] ? 1 : -1;
                double gap = (ownBefore.Front(axis, -ahead) - before.Front(axis, ahead)) * ahead;
                double depth = (now.Front(axis, ahead) - Bounds.Front(axis, -ahead)) * ahead;
                if (depth <= Skin) return null;
                // The face that it meets is on the axis where the gap closes last.
                double closesAt = gap / (gap + depth);
                if (Less(closesAt, latest)) continue;
                latest = closesAt;
                push = ContactWith(now, axis, ahead);
                push.Depth = depth;
            }
            if (push == null || !now.OverlapsOn(push.Normal.X != 0 ? Axis.Y : Axis.X, Bounds)) return null;
            return push.Normal.Y < 0 || !IsOneWay ? push : null;
        }

        // The way on over it, left or right, for a box that stands on it or is about to.
        public Leg? LegUnder(Box box, double heading)
        {
            if (diagonal != null && Math.Abs(diagonal.GapTo(box, diagonal.Up)) <= 2 * Skin)
            {
                double corner = box.Front(Axis.X, -diagonal.Up.X);
                double slanted = RunOver(Bounds, corner, corner, heading);
                if (slanted > Skin) return new Leg(diagonal.Up, slanted);
            }
            if (Math.Abs(box.Bottom - Bounds.Top) > 2 * Skin) return null;
            // Over the upper end of a diagonal a box goes level, until that end is behind it.
            Box summit = diagonal == null ? Bounds : Box.At(diagonal.Top);
            double level = RunOver(summit, box.Front(Axis.X, -heading), box.Front(Axis.X, heading), heading);
            return level > Skin ? new Leg(Vec.Up, level) : (Leg?)null;
        }

        // For a move at a slant. The box is inside once it is past every face, so the last face to
        // be passed is the one that it hits. Skimming along is not a hit, and neither is starting inside.
        public Contact Sweep(Box box, Vec motion)
        {
            var passage = new Passage(motion);
            bool getsIn = passage.Passes(Vec.Up, Bounds.Top - box.Bottom)
                && passage.Passes(new Vec(0, 1), box.Top - Bounds.Bottom)
                && passage.Passes(new Vec(-1, 0), Bounds.Left - box.Right)
                && passage.Passes(new Vec(1, 0), box.Left - Bounds.Right);
            if (getsIn && diagonal != null)
            {
                getsIn = passage.Passes(diagonal.Up, diagonal.GapTo(box, diagonal.Up))
                    && passage.Passes(-diagonal.Up, diagonal.GapTo(box, -diagonal.Up));
            }
            if (!getsIn || !passage.IsHit || (IsOneWay && passage.Normal.Y >= 0)) return null;
            Vec point = Bounds.NearestTo(box.Centre + motion * passage.Fraction);
            return new Contact { Obstacle = this, Point = point, Normal = passage.Normal, Fraction = passage.Fraction };
        }

        // How much of `span` lies ahead of `back`, if `front` has got to it.
        private static double RunOver(Box span, double back, double front, double heading) =>
            front * heading < span.Front(Axis.X, -heading) * heading - Skin ? 0 : (span.Front(Axis.X, heading) - back) * heading;

        // When a moving box is past all the faces that it has been tried against.
        private struct Passage
        {
            public Vec Normal;
            public double Fraction;
            private readonly Vec motion;
            private double enters;
            private double leaves;

            public Passage(Vec motion) : this()
            {
                this.motion = motion;
                enters = double.NegativeInfinity;
                leaves = double.PositiveInfinity;
            }

            public bool IsHit => !Normal.IsZero && enters < leaves;

            public bool Passes(Vec normal, double gap)
            {
                double closing = -motion.Dot(normal);
                if (gap < -2 * Skin)
                {
                    if (closing < 0) leaves = Math.Min(leaves, (gap + Skin) / closing);
                    return true;
                }
                if (closing <= Skin / 1000 || gap - closing >= -Skin) return false;
                Fraction = Math.Max(Fraction, gap / closing);
                if ((gap + Skin) / closing > enters)
                {
                    enters = (gap + Skin) / closing;
                    Normal = normal;
                }
                return true;
            }
        }
    }
}
