using System;
using System.IO;

namespace JumpLab
{
    /// <summary>Follows a tuning.json, so that Jump Lab's sliders act in the running game.</summary>
    public sealed class TuningFile
    {
        private const double SecondsBetweenLooks = 0.1;

        private readonly string path;
        private string text;
        private double sinceLook;

        public TuningFile(string path)
        {
            this.path = path;
            text = File.ReadAllText(path);
            Tuning = Tuning.From(Json.Parse(text));
        }

        public Tuning Tuning { get; private set; }

        /// <summary>What is wrong with the file as it is now, or null.</summary>
        public string Problem { get; private set; }

        /// <summary>Call it on each tick. A file that is missing or wrong changes nothing.</summary>
        public bool HasChanged(double secondsPassed)
        {
            sinceLook += secondsPassed;
            if (sinceLook < SecondsBetweenLooks) return false;
            sinceLook = 0;
            try
            {
                string now = File.ReadAllText(path);
                if (now == text) return false;
                text = now;
                Tuning = Tuning.From(Json.Parse(now));
                Problem = null;
                return true;
            }
            catch (Exception error) when (error is IOException || error is FormatException)
            {
                Problem = $"{path}: {error.Message}";
                return false;
            }
        }
    }
}
