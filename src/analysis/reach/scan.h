#pragma once

#include <vector>

#include "analysis/reach/plan.h"

namespace jumplab {

// A coarse grid of side-view plans of one jump, in the spirit of `like`: each length of run-up,
// with each moment at which to let go or push back. Their press is on tick 0, to be moved from
// there.
std::vector<Plan> approaches_to_scan(const Plan& like, SurfaceId from, const Box& target,
                                     const Course& course);

}  // namespace jumplab
