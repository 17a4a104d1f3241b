#pragma once

#include <string>

// The fields of a kit's tuning class, one for each of the player's parameters, with its default.

namespace jumplab {

std::string gdscript_tuning_fields();
std::string csharp_tuning_fields();

}  // namespace jumplab
