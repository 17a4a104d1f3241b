using System;
using System.IO;

namespace JumpLab
{
    // Run it in the kit's folder. Leave this file out of your game, which has a Main of its own.
    internal static class Program
    {
        private const string TuningPath = "tuning.json";

        private static int Main(string[] arguments)
        {
            try
            {
                if (arguments.Length == 0) return SelfTest.Run("cases", Console.Out) ? 0 : 1;
                if (arguments[0] == "--example") Example.Run(TuningPath);
                else PrintTrace(arguments[0]);
                return 0;
            }
            catch (Exception error) when (error is IOException || error is FormatException || error is ArgumentException)
            {
                Console.Error.WriteLine(error.Message);
                Console.Error.WriteLine("Run it in the kit's folder: alone, with the name of a case, or with --example.");
                return 2;
            }
        }

        private static void PrintTrace(string name)
        {
            var labCase = new LabCase(Json.Parse(File.ReadAllText(Path.Combine("cases", name + ".json"))));
            Tuning tuning = new TuningFile(TuningPath).Tuning;
            Console.WriteLine(LabCase.Header);
            foreach (string row in labCase.Play(tuning)) Console.WriteLine(row);
        }
    }
}
