using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace JumpLab
{
    /// <summary>Plays each case through the controller, and compares it with Jump Lab's trace.</summary>
    public static class SelfTest
    {
        private const double Tolerance = 1e-6;

        /// <summary>Writes a line for each case that fails, and a count. Returns whether all passed.</summary>
        public static bool Run(string casesFolder, TextWriter report)
        {
            string[] files = Directory.GetFiles(casesFolder, "*.json").OrderBy(file => file, StringComparer.Ordinal).ToArray();
            int passed = 0;
            foreach (string file in files)
            {
                string fault = FaultIn(file);
                if (fault == null) passed++;
                else report.WriteLine($"FAILED {Path.GetFileNameWithoutExtension(file)}: {fault}");
            }
            report.WriteLine($"{passed} of {files.Length} cases play as in Jump Lab");
            return passed > 0 && passed == files.Length;
        }

        private static string FaultIn(string file)
        {
            Json data;
            try
            {
                data = Json.Parse(File.ReadAllText(file));
            }
            catch (FormatException error)
            {
                return error.Message;
            }
            if (!data.Has("trace")) return "it has no trace";
            IReadOnlyList<Json> expected = data["trace"].Items;
            List<string> rows = new LabCase(data).Play(Tuning.From(data["tuning"])).ToList();
            for (int index = 0; index < expected.Count; index++)
            {
                string row = index < rows.Count ? rows[index] : "nothing";
                if (IsSameRow(expected[index].Text.Split(','), row.Split(','))) continue;
                return $"they part at tick {index + 1}\n        {LabCase.Header}\n  lab:  {expected[index].Text}\n  here: {row}";
            }
            return rows.Count == expected.Count ? null : "it goes on past the goal";
        }

        private static bool IsSameRow(string[] wanted, string[] got) =>
            wanted.Length == got.Length && Enumerable.Range(0, wanted.Length).All(column =>
                column >= 1 && column <= 4 ? Math.Abs(Number(wanted[column]) - Number(got[column])) <= Tolerance : wanted[column] == got[column]);

        private static double Number(string cell) => double.Parse(cell, CultureInfo.InvariantCulture);
    }
}
