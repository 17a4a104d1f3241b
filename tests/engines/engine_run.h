#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/trace/tape_player.h"
#include "files/kit/case_file.h"
#include "files/kit/kit.h"
#include "support/cli.h"
#include "support/process.h"

namespace jumplab {

// The command, run in that folder. It is ended if it hangs.
inline std::vector<std::string> in_folder(const Path& folder, std::vector<std::string> command) {
  command.insert(command.begin(), {"env", "--chdir", folder.string(), "timeout", "400"});
  return command;
}

// Both streams are in `out`.
inline Outcome run_in(const Path& folder, const std::vector<std::string>& command) {
  Process process(in_folder(folder, command));
  const int status = process.wait();
  return {status, process.output()};
}

// The names of the events that none of the cases has.
inline std::vector<std::string_view> events_missing_from(const std::vector<KitCase>& cases) {
  // What the level's state does is the game's own business.
  Events seen;
  for (const Event event :
       {Event::bounce, Event::pickup, Event::refill, Event::crumble, Event::smash}) {
    seen.add(event);
  }
  for (const KitCase& one : cases) {
    for (const TraceRow& row : whole_trace(one.start, one.tape, max_case_ticks)) {
      seen.add(row.events);
    }
  }
  std::vector<std::string_view> missing;
  for (const Event event : values_of<Event>) {
    if (!seen.has(event)) missing.push_back(name_of(event));
  }
  return missing;
}

// What a self-test prints if it passes. A kit has `calibrate` besides the built-in cases.
inline std::string all_cases_pass(std::size_t added) {
  return fmt::format("{0} of {0} cases play as in Jump Lab", built_in_cases().size() + 1 + added);
}

// JUMPLAB_SCENES asks for more.
inline int scene_count() {
  const char* const asked = std::getenv("JUMPLAB_SCENES");
  return asked != nullptr ? std::stoi(asked) : 200;
}

}  // namespace jumplab
