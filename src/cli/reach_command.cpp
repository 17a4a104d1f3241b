#include <fmt/format.h>

#include <chrono>

#include "cli/commands.h"
#include "files/formats/tape_file.h"
#include "files/reports/reach_text.h"
#include "files/text/input_limits.h"
#include "files/text/numbers.h"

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

ExitStatus reach_command(const Arguments& arguments, const Console& console) {
  check_output(arguments, arguments.proof, "--proof");
  const Setup setup = load_setup(setup_request(arguments));
  say_import_notes(setup, console);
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
