#pragma once

#include <optional>

#include "physics/collision/contact.h"
#include "physics/player/outcome.h"
#include "physics/player/pit_samples.h"
#include "physics/player/press_diagnosis.h"

namespace jumplab {

// One attempt to move the player's box in a straight line.
struct Sweep {
  Vec2 wanted;
  Box before;
  Box after;
  std::optional<Contact> contact;
};

// What a mover pinned the player against.
struct Crush {
  ObstacleId mover;
  ObstacleId against;
};

// How and why a tick went as it did, for whoever asks. Nothing in it affects the world.
class PlayerReport {
 public:
  Events events;
  PitSamples pit_samples;
  PitEffect pit;
  std::optional<ObstacleId> head_bump;  // What ended a rise.
  std::optional<Crush> crush;
  PressDiagnosis waiting_refusal;  // Why the buffered jump did nothing when it was pressed.

  void clear() {
    events = {};
    pit_samples = {};
    pit = {};
    head_bump.reset();
    crush.reset();
    sweeps_.clear();
    diagnoses_.clear();
  }
  void add(const Sweep& sweep) { sweeps_.add(sweep); }
  void add(const PressDiagnosis& diagnosis) { diagnoses_.add(diagnosis); }

  std::span<const Sweep> sweeps() const { return sweeps_.all(); }
  std::span<const PressDiagnosis> diagnoses() const { return diagnoses_.all(); }

 private:
  FixedList<Sweep, most_sweeps_a_tick> sweeps_;
  FixedList<PressDiagnosis, 5> diagnoses_;  // A nudge, a replaced press, two saves and a dash.
};

}  // namespace jumplab
