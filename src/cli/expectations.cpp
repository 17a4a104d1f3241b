#include "cli/expectations.h"

#include <fmt/format.h>

#include "files/reports/trace_text.h"

namespace jumplab {

ExitStatus report_expectations(TapePlayer& tape, const Console& console) {
  if (tape.ticks_left() == 0) tape.finish();
  for (const UnmetExpectation& unmet : tape.unmet()) {
    console.say(unmet_text(unmet, tape.tape().name));
  }
  if (tape.unchecked() > 0) {
    console.say(fmt::format(
        "{}: --ticks ended the run before {} of its expect lines, which were not checked",
        tape.tape().name, tape.unchecked()));
  }
  return tape.unmet().empty() ? ExitStatus::fine : ExitStatus::check_failed;
}

}  // namespace jumplab
