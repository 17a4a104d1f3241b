#pragma once

#include <string>
#include <string_view>

#include "physics/tuning/parameter.h"

// A tuning's keys, numbers and units, as source code spells them.

namespace jumplab {

enum class Naming { snake, screaming, pascal };

// The group is part of the name, which also keeps `pit.catch` from being a keyword.
std::string constant_name(std::string_view key, Naming naming);

// It never reads as a whole number.
std::string real_literal(double number);

// In ASCII, which every compiler reads the same. It is empty if there is no unit.
std::string unit_comment(const Parameter& parameter, std::string_view marker);

}  // namespace jumplab
