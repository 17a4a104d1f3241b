#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cli/command_line.h"
#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "files/maps/import.h"
#include "files/reports/reach_text.h"
#include "files/storage/map_loader.h"
#include "files/storage/save_file.h"
#include "files/storage/savers.h"
#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "session/workbench/game_folder.h"

namespace jumplab {
namespace {

Vec2 parse_start(const std::string& text, const Level& level) {
  const Place place{"--from"};
  const std::size_t comma = text.find(',');
  if (std::ranges::count(text, ',') != 1) {
    throw InputError(place, "must be X,Y, as in 120,364.5, not " + in_quotes(text));
  }
  const double top = level.view == View::side ? coordinate_range.min : 0;
  return {parse_number(text.substr(0, comma), {0, level.size.x}, place.with_key("x")),
          parse_number(text.substr(comma + 1), {top, level.size.y}, place.with_key("y"))};
}

ReachOptions reach_options(const Arguments& arguments, const Level& level, const Console& console) {
  ReachOptions options = search_options(arguments);
  // The text lists only the route, and JSON every jump.
  if (arguments.json) options.full_effort = FullEffort::for_all_if_small;
  if (arguments.thorough) options.full_effort = FullEffort::for_all;
  if (arguments.from) options.from = parse_start(*arguments.from, level);
  options.progress = [&console, budget = options.tick_budget,
                      last = std::chrono::steady_clock::now()](std::size_t surfaces,
                                                               std::int64_t ticks) mutable {
    if (std::chrono::steady_clock::now() - last < std::chrono::seconds(1)) return;
    last = std::chrono::steady_clock::now();
    console.say(fmt::format("{} surfaces reached so far, in {} of at most {} ticks", surfaces,
                            ticks, budget));
  };
  return options;
}

// It names all that it was found with, so that `sim --tape` needs nothing else.
void save_proof(const Path& path, const Reach& reach, const Setup& setup) {
  const auto ref = [&](const Origin& origin) {
    return FileRef{
        origin.file() == nullptr
            ? origin.name()
            : ("." /
               full_path(origin.file()->path).lexically_proximate(full_path(path).parent_path()))
                  .generic_string()};
  };
  Tape tape = reach.tape_of(reach.goal_proof.value());
  tape.level = ref(setup.level.origin);
  tape.tuning = ref(setup.tuning.origin);
  tape.seed = setup.seed;
  if (!setup.settings.empty()) tape.lines.insert(tape.lines.begin(), {0, Change(Restart{})});
  std::for_each(setup.settings.rbegin(), setup.settings.rend(), [&](const Setting& setting) {
    tape.lines.insert(tape.lines.begin(), {0, Change(setting)});
  });
  tape.lines.push_back({0, Expectation(Event::goal)});
  save_file(path, write_tape(tape), Purpose::output);
}

}  // namespace

ExitStatus init_command(const Arguments& arguments, const Console& console) {
  const Path folder = arguments.level.value();
  if (!is_folder(folder)) throw InputError({folder.string()}, "is no folder");
  const std::optional<GameFolder> game = GameFolder::at(folder);
  if (!game) throw InputError({folder.string()}, "holds no map from Tiled, LDtk or Godot");
  const Path project =
      arguments.output ? Path(*arguments.output) : folder / game->usual_project().filename();
  game->write_project(project);
  const auto say = [&](std::string_view what, const Path& path) {
    console.say(
        fmt::format("{:<9} {}", what, path.lexically_relative(game->folder).generic_string()));
  };
  for (const FoundMap& map : game->maps) say(map.is_a_level ? "level" : "left out", map.path);
  if (!game->hero.sprite.empty()) say("hero", game->hero.sprite.name);
  console.print(project.string() + "\n");
  return ExitStatus::fine;
}

ExitStatus import_command(const Arguments& arguments, const Console& console) {
  const Path path = arguments.level.value();
  const ImportChoices choices = setup_request(arguments).import;
  check_output(arguments, arguments.output, "--output");
  const LoadedMap loaded = load_map(path, choices);
  say_if_remembered(arguments, Origin::File{path, choices}, console);

  Importer importer(loaded.map, choices);
  Import import = importer.chosen();
  if (const auto note = low_gap_note(import.level, {})) import.notes.push_back(*note);
  const std::string report = import_report(loaded.map, importer.reading(), import);
  if (arguments.output) {
    const LoadedLevel level{Origin::File{path},
                            std::make_shared<const Terrain>(std::move(import.level))};
    save_level_file(*arguments.output, level, Purpose::output);
  } else {
    console.print(write_level(import.level));
  }
  console.say_lines(report);
  return ExitStatus::fine;
}

ExitStatus reach_command(const Arguments& arguments, const Console& console) {
  check_output(arguments, arguments.proof, "--proof");
  const Setup setup = load_setup(setup_request(arguments));
  say_import_notes(arguments, setup, console);
  const Reach reach =
      find_reach(setup.start(), reach_options(arguments, setup.level.level(), console));
  console.print((arguments.json ? reach_json : reach_report)(reach));
  if (reach.stopped) console.say(why_stopped(reach));
  if (arguments.proof && reach.goal_proof) {
    save_proof(*arguments.proof, reach, setup);
  } else if (arguments.proof) {
    console.say(reach.has_goal() ? "no proof was written, since no goal was reached"
                                 : "no proof was written, since the level has no goal");
  }
  const bool goal_wanted = reach.has_goal() || arguments.proof;
  return goal_wanted && !reach.goal_proof ? ExitStatus::check_failed : ExitStatus::fine;
}

}  // namespace jumplab
