#pragma once

#include <string>

#include "analysis/trace/tape.h"

namespace jumplab {

// Reads back as the same tape. It must not hold a change of level.
std::string write_tape(const Tape& tape);

}  // namespace jumplab
