using System;

namespace JumpLab
{
    // Units are pixels, and y grows downward. All is in doubles, since a float is too coarse to
    // tell touching from overlapping.

    public enum Axis { X, Y }

    public static class Scalar
    {
        /// <summary>Positions and speeds this close are equal, so that rounding decides nothing.</summary>
        public const double Skin = 1e-7;

        public static bool Less(double a, double b) => a < b - Skin;

        public static double Clamp(double value, double low, double high) => Math.Min(Math.Max(value, low), high);

        public static double Approach(double value, double target, double step) =>
            value < target ? Math.Min(value + step, target) : Math.Max(value - step, target);

        public static double Blend(double from, double to, double share) => from + (to - from) * share;

        public static Axis Across(this Axis axis) => axis == Axis.X ? Axis.Y : Axis.X;
    }

    public struct Vec
    {
        public static readonly Vec Zero = new Vec(0, 0);
        public static readonly Vec Up = new Vec(0, -1);

        public double X;
        public double Y;

        public Vec(double x, double y)
        {
            X = x;
            Y = y;
        }

        public double this[Axis axis]
        {
            get { return axis == Axis.X ? X : Y; }
            set { this = axis == Axis.X ? new Vec(value, Y) : new Vec(X, value); }
        }

        public double Length => Math.Sqrt(Dot(this));
        public bool IsZero => X == 0 && Y == 0;
        public Vec Normalized => Length > 0 ? this / Length : Zero;

        public static Vec Along(Axis axis, double distance) =>
            axis == Axis.X ? new Vec(distance, 0) : new Vec(0, distance);

        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y);
        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y);
        public static Vec operator -(Vec v) => new Vec(-v.X, -v.Y);
        public static Vec operator *(Vec v, double factor) => new Vec(v.X * factor, v.Y * factor);
        public static Vec operator /(Vec v, double divisor) => new Vec(v.X / divisor, v.Y / divisor);

        public double Dot(Vec other) => X * other.X + Y * other.Y;

        public Vec Capped(double limit) => Length > limit ? this / Length * limit : this;

        /// <summary>Less the part that goes into a surface with this unit normal.</summary>
        public Vec WithoutPartInto(Vec normal) => this - normal * Math.Min(Dot(normal), 0);
    }

    public struct Box
    {
        public readonly double Left;
        public readonly double Top;
        public readonly double Right;
        public readonly double Bottom;

        public Box(double left, double top, double right, double bottom)
        {
            Left = left;
            Top = top;
            Right = right;
            Bottom = bottom;
        }

        public Vec Size => new Vec(Right - Left, Bottom - Top);
        public Vec Centre => new Vec((Left + Right) / 2, (Top + Bottom) / 2);

        public static Box At(Vec point) => new Box(point.X, point.Y, point.X, point.Y);

        public static Box Between(Vec a, Vec b) => At(a).Joined(At(b));

        public double Low(Axis axis) => axis == Axis.X ? Left : Top;

        public double High(Axis axis) => axis == Axis.X ? Right : Bottom;

        /// <summary>The edge that leads in a move whose heading is 1 or -1.</summary>
        public double Front(Axis axis, double heading) => heading > 0 ? High(axis) : Low(axis);

        public Box Moved(Vec by) => new Box(Left + by.X, Top + by.Y, Right + by.X, Bottom + by.Y);

        public Box Grown(double by) => new Box(Left - by, Top - by, Right + by, Bottom + by);

        public Box Joined(Box other) => new Box(
            Math.Min(Left, other.Left), Math.Min(Top, other.Top),
            Math.Max(Right, other.Right), Math.Max(Bottom, other.Bottom));

        public Box Swept(Vec motion) => Joined(Moved(motion));

        public Vec NearestTo(Vec point) => new Vec(Scalar.Clamp(point.X, Left, Right), Scalar.Clamp(point.Y, Top, Bottom));

        public bool Covers(Box other) =>
            Left <= other.Left && other.Right <= Right && Top <= other.Top && other.Bottom <= Bottom;

        /// <summary>True also for boxes that only touch.</summary>
        public bool Meets(Box other) =>
            Left <= other.Right && other.Left <= Right && Top <= other.Bottom && other.Top <= Bottom;

        public bool OverlapsOn(Axis axis, Box other) =>
            High(axis) - other.Low(axis) > Scalar.Skin && other.High(axis) - Low(axis) > Scalar.Skin;

        public bool Overlaps(Box other) => OverlapsOn(Axis.X, other) && OverlapsOn(Axis.Y, other);
    }
}
