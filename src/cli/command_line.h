#pragma once

#include <string>
#include <vector>

#include "analysis/trace/tape_player.h"
#include "cli/arguments.h"
#include "files/storage/save_file.h"

namespace jumplab {

// Bad input is thrown as InputError.
ExitStatus window_command(const Arguments& arguments, const Console& console);
ExitStatus list_command(const Arguments& arguments, const Console& console);
ExitStatus sim_command(const Arguments& arguments, const Console& console);
ExitStatus verify_command(const Arguments& arguments, const Console& console);
ExitStatus shot_command(const Arguments& arguments, const Console& console);
ExitStatus measure_command(const Arguments& arguments, const Console& console);
ExitStatus fit_command(const Arguments& arguments, const Console& console);
ExitStatus export_command(const Arguments& arguments, const Console& console);
ExitStatus kit_command(const Arguments& arguments, const Console& console);
ExitStatus init_command(const Arguments& arguments, const Console& console);
ExitStatus import_command(const Arguments& arguments, const Console& console);
ExitStatus reach_command(const Arguments& arguments, const Console& console);
ExitStatus check_command(const Arguments& arguments, const Console& console);
ExitStatus difficulty_command(const Arguments& arguments, const Console& console);
ExitStatus margins_command(const Arguments& arguments, const Console& console);
ExitStatus diff_command(const Arguments& arguments, const Console& console);

// Says which of a played tape's `expect` lines failed, or were never reached.
ExitStatus report_expectations(TapePlayer& tape, const Console& console);

// Does all that `jumplab WORDS...` does.
ExitStatus run_command_line(const std::vector<std::string>& words, const Console& console);

}  // namespace jumplab
