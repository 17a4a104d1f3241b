#pragma once

#include <string>

#include "session/run/run.h"

namespace jumplab {

// How time is passing and what to do about it. Empty during ordinary play.
std::string run_status(const Run& run);
// Empty while the ticks keep up.
std::string slowdown_text(const Run& run, const FrameBudget& frame_budget);

}  // namespace jumplab
