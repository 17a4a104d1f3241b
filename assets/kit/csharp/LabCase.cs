using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace JumpLab
{
    /// <summary>A case of the self-test: a level and a tape, which the controller plays.</summary>
    public sealed class LabCase : ILevel
    {
        public const string Header = "tick,x,y,vx,vy,grounded,pit,events";

        private readonly Json data;
        private readonly List<LevelShape> shapes;
        private Tuning tuning; // For the tile size that it was written for.
        private Controller controller;
        private double time;

        public LabCase(Json data)
        {
            this.data = data;
            Bounds = Box.Between(Vec.Zero, data["size"].Vector);
            shapes = data["shapes"].Items.Select(ShapeFrom).ToList();
        }

        public Box Bounds { get; }

        public static string TraceRow(int tick, Controller player)
        {
            IEnumerable<string> motion = new[] { player.Position.X, player.Position.Y, player.Velocity.X, player.Velocity.Y }
                .Select(number => number == 0 ? "0" : number.ToString("R", CultureInfo.InvariantCulture));
            string events = player.Events == Events.None ? "" : player.Events.ToString().Replace(",", "");
            string words = Regex.Replace($"{player.PitStage},{events}", "([a-z])([A-Z])", "$1_$2").ToLowerInvariant();
            return $"{tick},{string.Join(",", motion)},{(player.Grounded ? 1 : 0)},{words}";
        }

        void ILevel.AddShapesNear(Box area, List<LevelShape> near) =>
            near.AddRange(shapes.Where(shape => shape.Shift.HasValue || shape.Box.Meets(area)));

        /// <summary>Returns the rows of the trace. As in Jump Lab, it ends at the goal.</summary>
        public IEnumerable<string> Play(Tuning startTuning)
        {
            tuning = startTuning.Copy();
            Restart();
            int tick = 0;
            foreach (Json line in data["tape"].Items)
            {
                if (!line.Has("ticks")) ApplyChange(line);
                for (int count = 0; count < line["ticks"].Number; count++)
                {
                    MoveMovers(1.0 / tuning.WorldTickRate);
                    controller.Step(InputOf(line, count == 0));
                    yield return TraceRow(++tick, controller);
                    if (controller.AtGoal) yield break;
                }
            }
        }

        private static TickInput InputOf(Json line, bool isFirstTick) => new TickInput
        {
            Move = line["move"].Vector,
            JumpHeld = Names(line["held"], "jump"),
            SprintHeld = Names(line["held"], "sprint"),
            JumpPressed = isFirstTick && Names(line["pressed"], "jump"),
            DashPressed = isFirstTick && Names(line["pressed"], "dash"),
        };

        private static bool Names(Json buttons, string name) => buttons.Items.Any(button => button.Text == name);

        private static LevelShape ShapeFrom(Json entry, int id)
        {
            var kind = (ShapeKind)Enum.Parse(typeof(ShapeKind), entry["kind"].Text.Replace("_", ""), true);
            LevelShape shape = entry.Has("corners")
                ? new LevelShape(kind, id, entry["corners"].Items.Select(corner => corner.Vector).ToList())
                : new LevelShape(kind, id, BoxOf(entry));
            shape.IsRound = entry["round"].IsTrue;
            shape.Velocity = entry["velocity"].Vector;
            shape.Water = entry["water"].IsTrue;
            shape.GroundOnly = entry["ground_only"].IsTrue;
            foreach (KeyValuePair<string, Json> factor in entry["factors"].Members) shape.Factors[factor.Key] = factor.Value.Number;
            foreach (KeyValuePair<string, Json> setting in entry["settings"].Members) shape.Settings[setting.Key] = setting.Value;
            return shape;
        }

        private static Box BoxOf(Json entry)
        {
            IReadOnlyList<Json> edges = entry["box"].Items;
            return new Box(edges[0].Number, edges[1].Number, edges[2].Number, edges[3].Number);
        }

        // A mover goes along its stops by length, so its speed does not change at one.
        private static Vec OffsetAt(Json motion, double time)
        {
            double turns = time / motion["period"].Number + motion["phase"].Number;
            double part = turns - Math.Floor(turns);
            double share = motion["loop"].IsTrue ? part : 1 - Math.Abs(1 - 2 * part);
            if (motion["sine"].IsTrue) share = (1 - Math.Cos(Math.PI * share)) / 2;

            var stops = new List<Vec> { Vec.Zero };
            stops.AddRange(motion["stops"].Items.Select(stop => stop.Vector));
            if (motion["loop"].IsTrue) stops.Add(Vec.Zero);
            double left = share * stops.Zip(stops.Skip(1), (from, to) => (to - from).Length).Sum();
            for (int index = 1; index < stops.Count; index++)
            {
                Vec leg = stops[index] - stops[index - 1];
                if (left < leg.Length) return stops[index - 1] + leg * (left / leg.Length);
                left -= leg.Length;
            }
            return stops.Last();
        }

        private void ApplyChange(Json line)
        {
            if (line.Has("set"))
            {
                tuning.Set(line["set"].Text, line["to"]);
                controller.Retune(tuning.ForTile(data["tile"].Number));
            }
            else if (line.Has("place"))
            {
                controller.Place(line["place"].Vector, line["respawn"].IsTrue);
            }
            else
            {
                Restart();
            }
        }

        private void Restart()
        {
            time = 0;
            MoveMovers(0);
            ulong seed = (ulong)data["seed"].Vector.X << 32 | (ulong)data["seed"].Vector.Y;
            controller = new Controller(this, tuning.ForTile(data["tile"].Number), data["top_view"].IsTrue, seed);
            controller.Place(data["spawn"].Vector, true);
        }

        private void MoveMovers(double dt)
        {
            foreach (LevelShape shape in shapes)
            {
                Json entry = data["shapes"].Items[(int)shape.Id];
                if (!entry.Has("motion")) continue;
                Vec offset = OffsetAt(entry["motion"], time + dt);
                shape.Move(BoxOf(entry).Moved(offset), offset - OffsetAt(entry["motion"], time));
            }
            time += dt;
        }
    }
}
