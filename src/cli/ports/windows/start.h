#pragma once

#include "cli/arguments.h"

namespace jumplab {

// Runs the process's own command line. Returns its exit status.
int start_on_windows(const Console& console);

}  // namespace jumplab
