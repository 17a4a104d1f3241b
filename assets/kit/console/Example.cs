using System;
using System.Linq;

namespace JumpLab
{
    /// <summary>The smallest game loop. It runs to the right and jumps, and then draws the path.</summary>
    public static class Example
    {
        private static readonly string[] Rows =
        {
            @"                                                ",
            @"                                                ",
            @"                                                ",
            @"                                                ",
            @"                                                ",
            @"                                                ",
            @"                                ----            ",
            @"    o   /##\                                o   ",
            @"################################################",
        };

        public static void Run(string tuningPath)
        {
            var file = new TuningFile(tuningPath);
            double tile = file.Tuning.WorldTile;
            var player = new Controller(new TileGrid(Rows, tile), file.Tuning, topView: false);
            player.Place(new Vec(1.5 * tile, 8 * tile), respawnThere: true);
            char[][] picture = Rows.Select(row => row.ToCharArray()).ToArray();

            for (int tick = 1; tick <= 6 * file.Tuning.WorldTickRate; tick++)
            {
                if (file.HasChanged(1.0 / file.Tuning.WorldTickRate)) player.Retune(file.Tuning.ForTile(tile));

                bool pressesJump = player.Grounded && player.Position.X > 16 * tile && player.Position.X < 30 * tile;
                player.Step(new TickInput { Move = new Vec(1, 0), JumpPressed = pressesJump, JumpHeld = true });

                if (player.Events != Events.None) Console.WriteLine($"tick {tick}: {player.Events}");
                Vec cell = player.Box.Centre / tile;
                if (cell.Y >= 0 && picture[(int)cell.Y][(int)cell.X] == ' ') picture[(int)cell.Y][(int)cell.X] = '.';
            }
            foreach (char[] row in picture) Console.WriteLine(row);
        }
    }
}
