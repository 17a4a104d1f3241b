#pragma once

#include <string>
#include <string_view>

#include "analysis/tape.h"

namespace jumplab {

Tape read_tape(std::string_view text, const std::string& source);

}  // namespace jumplab
