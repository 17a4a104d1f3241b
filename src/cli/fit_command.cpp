#include <fmt/format.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "files/formats/setting_text.h"
#include "files/reports/feel_text.h"
#include "files/reports/game_trace_text.h"
#include "files/storage/map_loader.h"
#include "files/storage/savers.h"

namespace jumplab {
namespace {

Figures requested_targets(const Arguments& arguments, const WorldTuning& world) {
  Figures targets;
  for (const FitFlag& flag : fit_flags) {
    const auto given = arguments.targets.find(flag.figure);
    if (given == arguments.targets.end() || !given->second) continue;
    targets[flag.figure] =
        parse_target(flag.figure, *given->second, world, 1, {std::string(flag.name)});
  }
  if (targets == Figures{}) {
    throw InputError(
        {}, "there is nothing to fit; give a target, as in --height 96 --time-to-apex 0.35");
  }
  return targets;
}

void say_changes(const Tuning& before, const Tuning& after, const Console& console) {
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(before) == parameter.get(after)) continue;
    console.say(fmt::format("{} = {} (was {})", parameter.key,
                            value_text(parameter, parameter.get(after)),
                            value_text(parameter, parameter.get(before))));
  }
}

void write_fitted(const Tuning& tuning, const LoadedTuning& start, const Arguments& arguments,
                  const Console& console) {
  if (!arguments.output) return console.print(write_tuning({tuning}));
  save_tuning_file(*arguments.output, tuning, start, Purpose::output);
}

ExitStatus fit_to_trace_file(const Arguments& arguments, const Console& console) {
  if (std::ranges::any_of(arguments.targets,
                          [](const auto& target) { return target.second.has_value(); })) {
    throw InputError({"--trace-file"},
                     "fit to a trace or to targets such as --height, but not to both");
  }
  if (!arguments.tape) {
    throw InputError({"--trace-file"},
                     "needs the tape that the game played, as in --tape calibrate");
  }
  Arguments inputs = arguments;
  inputs.tuning.reset();  // A tuning may be fitted in place.
  check_output(inputs, arguments.output, "--output");
  const Setup setup = load_setup(setup_request(arguments));
  say_import_notes(setup, console);
  const GameTrace& trace = setup.game_trace.value();
  check_fittable(setup.tape, trace);
  if (std::ssize(trace.positions) != setup.tape.ticks()) {
    console.say(fmt::format("the trace has {} ticks and the tape {}; the shorter counts",
                            trace.positions.size(), setup.tape.ticks()));
  }

  const TraceFit found = fit_to_trace(setup.start(), setup.tape, trace);
  write_fitted(found.tuning, setup.tuning, arguments, console);
  say_changes(setup.tuning_with_settings(), found.tuning, console);
  console.say(fmt::format("these values are for tiles of {} px", found.tuning.world.tile));
  console.say(fit_error_text(found));
  if (!found.gap.parting) {
    warn_of_loose_values(found);
    return ExitStatus::fine;
  }
  if (found.gap.parting == 1) {
    console.say(
        "x,y must be the middle of the feet, or in top view the centre, in the level's pixels with "
        "y downward");
  }
  return ExitStatus::check_failed;
}

}  // namespace

ExitStatus fit_command(const Arguments& arguments, const Console& console) {
  if (arguments.trace_file) return fit_to_trace_file(arguments, console);
  if (arguments.level || arguments.tape) {
    throw InputError(
        {}, "a level and a tape are for fitting to a game's trace; add --trace-file FILE.csv");
  }
  if (arguments.output) check_destination(*arguments.output);
  const LoadedTuning start = requested_tuning(arguments);
  const Tuning& before = start.file.tuning;
  const Figures targets = requested_targets(arguments, before.world);
  if (const auto height = targets[Figure::jump_height]; height && *height < before.world.tile / 3) {
    console.say(fmt::format("the height is {0} px; for tiles, write {0}tiles", *height));
  }
  const Fit found = fit(before, targets);
  for (const Miss& miss : found.misses) console.say(miss_text(miss, before.world));
  if (!found.misses.empty()) {
    console.say("nothing was written; the nearest tuning has these changes:");
  } else {
    write_fitted(found.tuning, start, arguments, console);
  }
  say_changes(before, found.tuning, console);
  return found.misses.empty() ? ExitStatus::fine : ExitStatus::check_failed;
}

}  // namespace jumplab
