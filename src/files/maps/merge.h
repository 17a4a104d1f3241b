#pragma once

#include <vector>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Joins boxes that line up along `axis` and touch or overlap. They cover just what they did.
void merge_along(Axis axis, std::vector<Box>& boxes);

}  // namespace jumplab
