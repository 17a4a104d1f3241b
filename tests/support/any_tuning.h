#pragma once

#include <string>

#include "physics/tuning/parameter.h"

// Generators of tunings. A property that fails prints how its tuning differs from the default.
namespace jumplab {

// Mostly within the sliders' ranges, with some values at the very ends of what may be stored.
Tuning any_tuning();

Tuning any_tuning_near_a_preset();

Value any_value(const Parameter* parameter);
Setting any_setting();

// As the `set` lines of a tape.
std::string changes_from_default(const Tuning& tuning);

}  // namespace jumplab
