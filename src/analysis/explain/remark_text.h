#pragma once

#include <string>

#include "physics/player/remark.h"

namespace jumplab {

// As in "Jump pressed 2 ticks after coyote time ran out".
std::string remark_text(const Remark& remark);

}  // namespace jumplab
