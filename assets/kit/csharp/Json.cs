using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace JumpLab
{
    /// <summary>
    /// A JSON value. Unity, Mono and .NET share no reader for it. A member that is missing reads as
    /// empty, false or zero.
    /// </summary>
    public sealed class Json
    {
        private static readonly Regex Token = new Regex(@"\G\s*(""(?:[^""\\]|\\.)*""|[-+.\w]+|\S)");

        private Json(object value)
        {
            Value = value;
        }

        /// <summary>For a plain value it is a double, a bool, a string or null.</summary>
        public object Value { get; }

        public double Number => Value as double? ?? 0;
        public bool IsTrue => Value as bool? ?? false;
        public string Text => Value as string ?? "";
        public IReadOnlyList<Json> Items => Value as List<Json> ?? new List<Json>();
        public IReadOnlyDictionary<string, Json> Members => Value as Dictionary<string, Json> ?? new Dictionary<string, Json>();
        public Vec Vector => Items.Count == 2 ? new Vec(Items[0].Number, Items[1].Number) : Vec.Zero;

        public Json this[string key] => Has(key) ? Members[key] : new Json(null);

        /// <exception cref="FormatException">The text is not JSON, or not all of it.</exception>
        public static Json Parse(string text)
        {
            var tokens = new Queue<string>(Token.Matches(text.TrimStart('\uFEFF')).Cast<Match>().Select(match => match.Groups[1].Value));
            Json json = Read(tokens);
            if (tokens.Count > 0) throw new FormatException("the JSON goes on after its end");
            return json;
        }

        public bool Has(string key) => Members.ContainsKey(key);

        private static Json Read(Queue<string> tokens)
        {
            string token = Next(tokens);
            switch (token)
            {
                case "[":
                    var items = new List<Json>();
                    while (GoesOn(tokens, "]", items.Count)) items.Add(Read(tokens));
                    return new Json(items);
                case "{":
                    var members = new Dictionary<string, Json>();
                    while (GoesOn(tokens, "}", members.Count))
                    {
                        string key = Read(tokens).Text;
                        Expect(tokens, ":");
                        members[key] = Read(tokens);
                    }
                    return new Json(members);
                case "true": return new Json(true);
                case "false": return new Json(false);
                case "null": return new Json(null);
            }
            if (token.Length > 1 && token[0] == '"') return new Json(Regex.Unescape(token.Substring(1, token.Length - 2)));
            double number;
            if (double.TryParse(token, NumberStyles.Float, CultureInfo.InvariantCulture, out number)) return new Json(number);
            throw new FormatException($"the JSON has {token} where a value belongs");
        }

        private static bool GoesOn(Queue<string> tokens, string end, int countSoFar)
        {
            bool ends = tokens.Count > 0 && tokens.Peek() == end;
            if (ends || countSoFar > 0) Expect(tokens, ends ? end : ",");
            return !ends;
        }

        private static void Expect(Queue<string> tokens, string wanted)
        {
            string token = Next(tokens);
            if (token != wanted) throw new FormatException($"the JSON has {token} where {wanted} belongs");
        }

        private static string Next(Queue<string> tokens)
        {
            if (tokens.Count == 0) throw new FormatException("the JSON ends too soon");
            return tokens.Dequeue();
        }
    }
}
