#pragma once

#include "cli/arguments.h"
#include "cli/console.h"

// One file each. Bad input is thrown as InputError.
namespace jumplab {

ExitStatus window_command(const Arguments& arguments, const Console& console);
ExitStatus list_command(const Arguments& arguments, const Console& console);
ExitStatus sim_command(const Arguments& arguments, const Console& console);
ExitStatus verify_command(const Arguments& arguments, const Console& console);
ExitStatus shot_command(const Arguments& arguments, const Console& console);
ExitStatus measure_command(const Arguments& arguments, const Console& console);
ExitStatus fit_command(const Arguments& arguments, const Console& console);
ExitStatus export_command(const Arguments& arguments, const Console& console);
ExitStatus import_command(const Arguments& arguments, const Console& console);
ExitStatus reach_command(const Arguments& arguments, const Console& console);
ExitStatus diff_command(const Arguments& arguments, const Console& console);

}  // namespace jumplab
