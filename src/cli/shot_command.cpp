#include "app/screenshot.h"
#include "cli/app_options.h"
#include "cli/commands.h"

namespace jumplab {

ExitStatus shot_command(const Arguments& arguments, const Console& /*console*/) {
  const AppOptions options = app_options(arguments);
  const Setup setup = load_setup(setup_request(arguments));
  // With no tape, one tick lets the player find the floor.
  const TickNumber ticks =
      requested_ticks(arguments).value_or(std::max<TickNumber>(setup.tape.ticks(), 1));
  save_file(arguments.output.value(), take_screenshot(setup, options, ticks));
  return ExitStatus::fine;
}

}  // namespace jumplab
