#pragma once

#include "analysis/trace/tape_player.h"
#include "cli/arguments.h"
#include "cli/console.h"

namespace jumplab {

// Says which of a played tape's `expect` lines failed, or were never reached.
ExitStatus report_expectations(TapePlayer& tape, const Console& console);

}  // namespace jumplab
