#pragma once

#include "analysis/feel/figure.h"
#include "physics/tuning/tuning.h"

// The steps of `fit` for the dash, the air jump, the wall jump and the hop.
namespace jumplab {

// A move that is asked about is switched on.
void fit_further_moves(Tuning& tuning, const Figures& targets);

// By the hop's time, and by the walk's speed for what is less than a tick.
void fit_hop(Tuning& tuning, const Figures& targets);

}  // namespace jumplab
