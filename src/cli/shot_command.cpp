#include "cli/app_options.h"
#include "cli/commands.h"
#include "files/text/words.h"
#include "window/app/screenshot.h"

namespace jumplab {

ExitStatus shot_command(const Arguments& arguments, const Console& console) {
  const Path output = arguments.output.value();
  if (output.has_extension() && !same_word(output.extension().string(), ".png")) {
    throw InputError({"--output"}, "the picture is a PNG, so its name must end in .png");
  }
  check_output(arguments, arguments.output, "--output");
  const Setup setup = setup_to_show(arguments);
  const AppOptions options = app_options(arguments, setup);
  say_import_notes(setup, console);
  const TickNumber recorded = setup.replay ? setup.replay->script.last_tick() : setup.tape.ticks();
  // With no tape, one tick lets the player find the floor.
  const TickNumber ticks = requested_ticks(arguments).value_or(std::max<TickNumber>(recorded, 1));
  save_file(output, take_screenshot(setup, options, ticks), Purpose::output);

  Simulation simulation(setup.start());
  TapePlayer tape(setup.tape, simulation);
  while (tape.unchecked() > 0 && simulation.world().tick < ticks) tape.step(simulation);
  return report_expectations(tape, console);
}

}  // namespace jumplab
