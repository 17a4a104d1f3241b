#pragma once

#include "analysis/reach/takeoffs.h"

namespace jumplab {

// A second look at a surface, for what orderly take-offs miss: it wanders, waits and jumps at
// random, from a fixed seed, for so many ticks. Returns where each try began.
std::unique_ptr<Explorer> random_rollouts(SearchStepper& stepper, Flights& flights,
                                          SurfaceId surface, const Walker& first,
                                          std::int64_t ticks);

}  // namespace jumplab
