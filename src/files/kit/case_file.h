#pragma once

#include <string>

#include "analysis/trace/tape.h"

namespace jumplab {

inline constexpr TickNumber max_case_ticks = 100'000;

// A case of a kit's self-test, as JSON: the level, the tuning, the tape and the trace that comes of
// them. Throws for a tape that is too long, or that asks for older physics.
std::string write_case(const Start& start, const Tape& tape);

}  // namespace jumplab
