#include <fmt/format.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "files/formats/setting_text.h"
#include "files/reports/feel_text.h"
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

}  // namespace

ExitStatus fit_command(const Arguments& arguments, const Console& console) {
  if (arguments.output) check_destination(*arguments.output);
  const LoadedTuning start = requested_tuning(arguments, console);
  const Tuning& before = start.file.tuning;
  const Figures targets = requested_targets(arguments, before.world);
  if (const auto height = targets[Figure::jump_height]; height && *height < before.world.tile / 3) {
    console.say(fmt::format("the height is {0} px; for tiles, write {0}tiles", *height));
  }
  const Fit found = fit(before, targets);
  for (const Miss& miss : found.misses) console.say(miss_text(miss, before.world));
  if (!found.misses.empty()) {
    console.say("nothing was written; the nearest tuning has these changes:");
  } else if (arguments.output) {
    console.say_each(
        save_tuning_file(*arguments.output, found.tuning, start, Purpose::output).notes);
  } else {
    console.print(write_tuning({found.tuning}));
  }
  say_changes(before, found.tuning, console);
  return found.misses.empty() ? ExitStatus::fine : ExitStatus::check_failed;
}

}  // namespace jumplab
