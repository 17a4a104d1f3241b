#pragma once

#include <string>

#include "physics/player/press_diagnosis.h"

namespace jumplab {

// As in "Jump pressed 2 ticks after coyote time ran out".
std::string diagnosis_text(const PressDiagnosis& diagnosis);

}  // namespace jumplab
