#include "fuzz/options.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "cli/command_line.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

using Words = std::vector<std::string>;

constexpr auto commands = std::to_array<std::string_view>(
    {"sim", "import", "reach", "measure", "fit", "export", "diff", "verify", "check"});
constexpr auto flags = std::to_array<std::string_view>(
    {"set",           "seed",         "trace",      "level",    "view",
     "solid",         "one-way",      "pit",        "hazard",   "spawn",
     "goal",          "coin",         "checkpoint", "sign",     "skip",
     "from",          "json",         "to",         "tile",     "tolerance",
     "height",        "time-to-apex", "tap-height", "distance", "time-to-top-speed",
     "stop-distance", "world",        "door",       "ladder",   "spring",
     "mover",         "min-window",   "all-coins",  "quick",    "allow-unknown"});
constexpr std::array<std::string_view, reader_names.size()> extensions{
    ".toml", ".toml", ".tape", ".replay", ".csv", ".toml", ".tmx", ".ldtk", ".tscn", ".jumplab"};

Words words_for_file(Reader reader, const std::string& command, const std::string& file) {
  const bool runs_a_level = command == "sim" || command == "reach" || command == "check";
  if (reader == Reader::tuning) {
    return runs_a_level ? Words{"classic", "--tuning", file} : Words{"--tuning", file};
  }
  if (reader == Reader::tape) return {"classic", "--tape", file};
  return command == "diff" ? Words{file, file} : Words{file};
}

}  // namespace

bool feed_with_options(Reader reader, std::string_view options, std::string_view bytes) {
  std::istringstream given{std::string(options)};
  std::string command;
  given >> command;
  // A crowd of balls or a long replay would be taken for a hang, and `feed` has those.
  if (std::ranges::count(commands, command) == 0 ||
      lowered(bytes).find("balls") != std::string::npos ||
      (command == "verify" && reader == Reader::replay)) {
    return false;
  }

  // A project's patterns must not wander over the disk.
  if (reader == Reader::project && bytes.find_first_of("/\\") != std::string_view::npos) {
    return false;
  }
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("jumplab-fuzz-" + std::to_string(getpid()));
  std::filesystem::create_directory(folder);
  const std::string file =
      (folder / "input").concat(extensions.at(static_cast<std::size_t>(reader)));
  Words words = words_for_file(reader, command, file);
  words.insert(words.begin(), command);
  if (command == "sim") words.emplace_back("--ticks=20");
  if (command == "reach" || command == "check") {
    words.insert(words.end(), {"--budget=500", "--threads=1"});
  }
  for (std::string flag; given >> flag;) {
    if (std::ranges::count(flags, flag.substr(0, flag.find('='))) > 0) words.push_back("--" + flag);
  }

  std::ofstream(file, std::ios::binary) << bytes;
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = run_command_line(words, {out, err});
  std::filesystem::remove_all(folder);

  if (status == ExitStatus::bad_input && err.str().empty()) {
    throw std::logic_error("a refusal gives no reason");
  }
  if ((out.str() + err.str()).find('\x1b') != std::string::npos) {
    throw std::logic_error("an escape code reaches the terminal");
  }
  return status == ExitStatus::fine;
}

}  // namespace jumplab
