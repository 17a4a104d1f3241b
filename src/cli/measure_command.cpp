#include "analysis/feel/measure.h"
#include "cli/commands.h"
#include "files/reports/feel_text.h"

namespace jumplab {

ExitStatus measure_command(const Arguments& arguments, const Console& console) {
  const Tuning tuning = requested_tuning(arguments).file.tuning;
  console.print((arguments.json ? figures_json : figures_table)(measure(tuning), tuning.world));
  return ExitStatus::fine;
}

}  // namespace jumplab
