#pragma once

#include <set>

#include "analysis/reach/reach.h"
#include "support/dice.h"

namespace jumplab {

// A room of up to one screen, with every kind of platform, under a tuning near one of the presets.
Start random_small_course(int seed);

// The surfaces that so many ticks of random input stand on. It starts over now and then.
std::set<SurfaceId> surfaces_of_random_play(const Course& course, int ticks);

}  // namespace jumplab
