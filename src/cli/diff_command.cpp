#include "cli/commands.h"
#include "files/reports/trace_diff_text.h"
#include "files/text/numbers.h"

namespace jumplab {

ExitStatus diff_command(const Arguments& arguments, const Console& console) {
  const double tolerance = arguments.tolerance
                               ? parse_number(*arguments.tolerance, {0, 1e7}, {"--tolerance"})
                               : default_diff_tolerance;
  TraceReader a(read_text_file(arguments.files.at(0)), arguments.files.at(0));
  TraceReader b(read_text_file(arguments.files.at(1)), arguments.files.at(1));
  const TraceDiff diff = diff_traces(a, b, tolerance);
  console.print(arguments.json ? diff_json(diff) : diff_text(diff));
  return diff.parting ? ExitStatus::check_failed : ExitStatus::fine;
}

}  // namespace jumplab
