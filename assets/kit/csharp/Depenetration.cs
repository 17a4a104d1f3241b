using System;
using System.Collections.Generic;
using System.Linq;
using static JumpLab.Scalar;

namespace JumpLab
{
    // Finds the way out for a body that is inside something.
    internal static class Depenetration
    {
        private const int MostPlacesTried = 500;
        private const int MostRowsTried = 200;
        private const double FarthestInTiles = 64;

        private static readonly Vec[] WaysOut = { Vec.Up, new Vec(-1, 0), new Vec(1, 0), new Vec(0, 1) };

        // The position nearest to `start` at which `body`, a box around the origin, overlaps nothing.
        public static Vec NearestFreePosition(Vec start, Box body, Surroundings around) =>
            around.OverlappedBy(body.Moved(start)) == null ? start : Search(start, body, around);

        // It tries the nearest position that is not ruled out yet. If an obstacle is there, that
        // rules out all that it blocks. Up wins a tie, and then left.
        private static Vec Search(Vec start, Box body, Surroundings around)
        {
            Box room = RoomFor(body, start, around);
            var regions = new List<Box>();
            AddRegion(regions, room);
            for (int tried = 0; tried < MostPlacesTried; tried++)
            {
                if (regions.Count == 0) return LeastOutside(room, start);
                Box region = regions
                    .OrderBy(it => Math.Round((it.NearestTo(start) - start).Length / Skin, MidpointRounding.AwayFromZero))
                    .ThenBy(it => it.NearestTo(start).Y)
                    .ThenBy(it => it.NearestTo(start).X)
                    .First();
                regions.Remove(region);
                Vec place = region.NearestTo(start);
                Obstacle obstacle = around.OverlappedBy(body.Moved(place));
                if (obstacle == null) return place;
                if (obstacle.IsSlope) break;

                double left = obstacle.Bounds.Left - body.Right;
                double right = obstacle.Bounds.Right - body.Left;
                AddRegion(regions, new Box(region.Left, region.Top, left, region.Bottom));
                AddRegion(regions, new Box(right, region.Top, region.Right, region.Bottom));
                left = Math.Max(region.Left, left);
                right = Math.Min(region.Right, right);
                AddRegion(regions, new Box(left, region.Top, right, obstacle.Bounds.Top - body.Bottom));
                AddRegion(regions, new Box(left, obstacle.Bounds.Bottom - body.Top, right, region.Bottom));
            }
            return AlongAnAxis(LeastOutside(room, start), body, room, around);
        }

        private static void AddRegion(List<Box> regions, Box part)
        {
            if (Less(part.Size.X, 0) || Less(part.Size.Y, 0)) return;
            regions.Add(Box.Between(new Vec(part.Left, part.Top), new Vec(part.Right, part.Bottom)));
        }

        // The positions within the level's walls. Its edges are the wrong way round if the body is too large.
        private static Box RoomFor(Box body, Vec start, Surroundings around)
        {
            Box level = around.Near.Level.Bounds;
            var room = new Box(level.Left - body.Left, level.Top - body.Top, level.Right - body.Right, level.Bottom - body.Bottom);
            // Out through the bottom of a side view would be a fall.
            return around.Near.TopView ? room : new Box(room.Left, double.NegativeInfinity, room.Right, Math.Max(room.Bottom, start.Y));
        }

        private static Vec LeastOutside(Box room, Vec place)
        {
            Vec nearest = room.NearestTo(place);
            return new Vec(room.Size.X < 0 ? room.Centre.X : nearest.X, room.Size.Y < 0 ? room.Centre.Y : nearest.Y);
        }

        // What a slope blocks is no box, so the way out of one is straight up, sideways or down. If
        // all four ways end in a wall, the rows above and below are tried.
        private static Vec AlongAnAxis(Vec start, Box body, Box room, Surroundings around)
        {
            for (int row = 0; row < MostRowsTried; row++)
            {
                int steps = row % 2 == 0 ? row / 2 : -(row + 1) / 2;
                Vec place = LeastOutside(room, start + new Vec(0, steps * body.Size.Y / 2));
                if (around.OverlappedBy(body.Moved(place)) == null) return place;
                Vec? best = null;
                double shortest = FarthestInTiles * around.Near.Tile;
                foreach (Vec way in WaysOut)
                {
                    Axis axis = way.X != 0 ? Axis.X : Axis.Y;
                    double limit = Math.Min((room.Front(axis, way[axis]) - place[axis]) * way[axis], shortest);
                    double distance = WayOut(body.Moved(place), axis, way[axis], limit, around);
                    if (!Less(distance, shortest)) continue;
                    shortest = distance;
                    best = place + way * distance;
                }
                if (best.HasValue) return best.Value;
            }
            return start;
        }

        // The first free place in one direction is just past some obstacle.
        private static double WayOut(Box box, Axis axis, double heading, double limit, Surroundings around) =>
            around.ObstaclesMeeting(box.Swept(Vec.Along(axis, heading * limit)))
                .Select(obstacle => obstacle.MoveClearOf(box, axis, heading) * heading)
                .Where(distance => distance > 0 && distance <= limit)
                .OrderBy(distance => distance)
                .Where(distance => around.OverlappedBy(box.Moved(Vec.Along(axis, heading * distance))) == null)
                .DefaultIfEmpty(double.PositiveInfinity)
                .First();
    }
}
