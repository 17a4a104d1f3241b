#pragma once

#include <string>
#include <string_view>

#include "analysis/trace/tape.h"
#include "files/text/input_error.h"

namespace jumplab {

inline constexpr int tape_format = 1;

Tape read_tape(std::string_view text, const std::string& source);

// Reads back as the same tape. It must not hold a change of level.
std::string write_tape(const Tape& tape);

Revision parse_revision(std::string_view text, const Place& place);

}  // namespace jumplab
