using System.Collections.Generic;
using static JumpLab.Scalar;

namespace JumpLab
{
    /// <summary>All that the controller needs to know of your game's level.</summary>
    public interface ILevel
    {
        /// <summary>
        /// Its sides are walls. In side view the top is open, and below it is a fall.
        /// </summary>
        Box Bounds { get; }

        /// <summary>Adds at least the shapes that touch an area, or that did so earlier in this tick.</summary>
        void AddShapesNear(Box area, List<LevelShape> shapes);
    }

    public enum ShapeKind { Solid, OneWay, Ladder, Hazard, Coin, Checkpoint, Goal, Spring, Zone, Pit }

    /// <summary>One piece of a level, as the controller sees it: a box, a circle or a polygon.</summary>
    public sealed class LevelShape
    {
        public LevelShape(ShapeKind kind, long id, Box box)
        {
            Kind = kind;
            Id = id;
            Box = box;
        }

        /// <summary>A solid or a pit with corners is a polygon, and a one-way is a line.</summary>
        public LevelShape(ShapeKind kind, long id, IReadOnlyList<Vec> corners)
            : this(kind, id, Box.At(corners[0]))
        {
            Corners = corners;
            foreach (Vec corner in corners) Box = Box.Joined(Box.At(corner));
        }

        public ShapeKind Kind { get; }

        /// <summary>It stays the same from tick to tick. Of two zones, the one with the higher id wins.</summary>
        public long Id { get; }

        public Box Box { get; private set; }
        public IReadOnlyList<Vec> Corners { get; }

        /// <summary>A coin or a pit can be the circle that fills the box.</summary>
        public bool IsRound { get; set; }

        /// <summary>For a solid or a one-way that moves: how far it has come during this tick.</summary>
        public Vec? Shift { get; private set; }

        /// <summary>What a spring sets, or the flow of a zone.</summary>
        public Vec Velocity { get; set; }

        /// <summary>For a zone: factors on the tuning's values, by key.</summary>
        public IDictionary<string, double> Factors { get; } = new Dictionary<string, double>();

        /// <summary>For a zone: values that replace the tuning's, by key.</summary>
        public IDictionary<string, object> Settings { get; } = new Dictionary<string, object>();

        /// <summary>For a zone: the player swims in it.</summary>
        public bool Water { get; set; }

        /// <summary>For a zone: it spares a hop and a jump, as a belt or mud should.</summary>
        public bool GroundOnly { get; set; }

        internal Obstacle[] Obstacles { get; set; }

        /// <summary>Makes it a mover, which is always a box. Call it before each tick.</summary>
        public void Move(Box to, Vec shift)
        {
            Box = to;
            Shift = shift;
            Obstacles = null;
        }

        /// <summary>A point on the edge is inside.</summary>
        public bool Contains(Vec point)
        {
            if (!Box.Grown(Skin).Meets(Box.At(point))) return false;
            if (IsRound) return (point - Box.Centre).Length <= Box.Size.X / 2 + Skin;
            return Corners == null
                || Encloses(point + new Vec(Skin, 0)) || Encloses(point - new Vec(Skin, 0))
                || Encloses(point + new Vec(0, Skin)) || Encloses(point - new Vec(0, Skin));
        }

        public bool Overlaps(Box other) =>
            IsRound ? (other.NearestTo(Box.Centre) - Box.Centre).Length < Box.Size.X / 2 - 2 * Skin : Box.Overlaps(other);

        // For a polygon, by the even-odd rule.
        internal bool Encloses(Vec point)
        {
            bool inside = false;
            Vec from = Corners[Corners.Count - 1];
            foreach (Vec to in Corners)
            {
                bool spansPoint = (from.Y > point.Y) != (to.Y > point.Y);
                if (spansPoint && point.X < Blend(from.X, to.X, (point.Y - from.Y) / (to.Y - from.Y))) inside = !inside;
                from = to;
            }
            return inside;
        }
    }
}
