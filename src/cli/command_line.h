#pragma once

#include <string>
#include <vector>

#include "cli/arguments.h"
#include "cli/console.h"

namespace jumplab {

// Does all that `jumplab WORDS...` does.
ExitStatus run_command_line(const std::vector<std::string>& words, const Console& console);

}  // namespace jumplab
