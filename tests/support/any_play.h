#pragma once

#include <vector>

#include "physics/player/input.h"
#include "physics/world/simulation.h"

// Generators of all that is fed into a run. A property that fails prints its play as a tape.
namespace jumplab {

struct PlayedTick {
  std::vector<Change> changes_before;
  Input input;

  // `run` is a Simulation or a History.
  template <typename Run>
  void play_on(Run& run) const {
    for (const Change& change : changes_before) run.apply(change);
    run.step(input);
  }
};

using Play = std::vector<PlayedTick>;

// What is done to a run besides playing it.
struct Meddling {
  double changes_a_tick = 0;  // On average.
  Vec2 within;                // The size of the area where things are put.
  bool opens_levels = false;
};

// Buttons stay down for a while, as a person's would. It is shorter than `ticks` only once shrunk.
Play any_play(int ticks, Meddling meddling = {});

// A play with changes of every kind, for a run from `start`.
Play any_eventful_play(int ticks, const Start& start);

Start any_start();

}  // namespace jumplab
