using System;
using System.Collections.Generic;

namespace JumpLab
{
    /// <summary>
    /// An adapter for a game that keeps its level as a grid of tiles. Here a tile is a character:
    /// # is solid, - a one-way platform, H a ladder, ^ a hazard, o a coin, and / and \ are ramps.
    /// </summary>
    public sealed class TileGrid : ILevel
    {
        private readonly LevelShape[,] cells;
        private readonly double tile;

        public TileGrid(IReadOnlyList<string> rows, double tile)
        {
            this.tile = tile;
            cells = new LevelShape[rows[0].Length, rows.Count];
            Bounds = new Box(0, 0, rows[0].Length * tile, rows.Count * tile);
            for (int row = 0; row < rows.Count; row++)
            {
                for (int column = 0; column < rows[row].Length; column++)
                {
                    var box = new Box(column * tile, row * tile, (column + 1) * tile, (row + 1) * tile);
                    cells[column, row] = ShapeFor(rows[row][column], row * rows[0].Length + column, box);
                }
            }
        }

        public Box Bounds { get; }

        public void AddShapesNear(Box area, List<LevelShape> shapes)
        {
            for (int row = IndexAt(area.Top - 1, 1); row <= IndexAt(area.Bottom, 1); row++)
            {
                for (int column = IndexAt(area.Left - 1, 0); column <= IndexAt(area.Right, 0); column++)
                {
                    if (cells[column, row] != null) shapes.Add(cells[column, row]);
                }
            }
        }

        private static LevelShape ShapeFor(char letter, long id, Box box)
        {
            var lowerLeft = new Vec(box.Left, box.Bottom);
            var lowerRight = new Vec(box.Right, box.Bottom);
            switch (letter)
            {
                case '#': return new LevelShape(ShapeKind.Solid, id, box);
                case '-': return new LevelShape(ShapeKind.OneWay, id, box);
                case 'H': return new LevelShape(ShapeKind.Ladder, id, box);
                case '^': return new LevelShape(ShapeKind.Hazard, id, box);
                case 'o': return new LevelShape(ShapeKind.Coin, id, box) { IsRound = true };
                case '/': return new LevelShape(ShapeKind.Solid, id, new[] { lowerLeft, new Vec(box.Right, box.Top), lowerRight });
                case '\\': return new LevelShape(ShapeKind.Solid, id, new[] { lowerLeft, new Vec(box.Left, box.Top), lowerRight });
                default: return null;
            }
        }

        private int IndexAt(double coordinate, int dimension) =>
            (int)Scalar.Clamp(Math.Floor(coordinate / tile), 0, cells.GetLength(dimension) - 1);
    }
}
