#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "physics/level/obstacle.h"
#include "physics/player/events.h"
#include "physics/player/pit_samples.h"
#include "physics/player/press_diagnosis.h"

namespace jumplab {

// One attempt to move the player's box along an axis.
struct Sweep {
  Axis axis = Axis::x;
  double wanted = 0;
  Box before;
  Box after;
  std::optional<Contact> contact;
};

// What pits did to the player on one tick.
struct PitReading {
  PitSamples samples;
  double strength = 0;
  Vec2 pull;  // A velocity.
  bool teetering = false;
};

// What happened to the player on one tick. Overlay, trace and inspector read it; the simulation
// never reads an earlier one.
class PlayerReport {
 public:
  Events events;
  PitReading pit;
  bool teleported = false;

  void clear() {
    events = {};
    pit = {};
    teleported = false;
    sweep_count_ = diagnosis_count_ = 0;
  }
  void add(const PressDiagnosis& diagnosis) { diagnoses_.at(diagnosis_count_++) = diagnosis; }
  // To be filled in where it lies, since copying one is a tenth of a tick.
  Sweep& next_sweep() {
    sweep_count_ = std::min(sweep_count_ + 1, sweeps_.size());
    return sweeps_.at(sweep_count_ - 1);
  }
  std::span<const Sweep> sweeps() const { return {sweeps_.data(), sweep_count_}; }
  std::span<const PressDiagnosis> diagnoses() const {
    return {diagnoses_.data(), diagnosis_count_};
  }

 private:
  std::array<Sweep, 12> sweeps_;  // Fixed, so that a tick never allocates.
  std::array<PressDiagnosis, 5>
      diagnoses_;  // A nudge, a press that was replaced, two saves and a dash.
  std::size_t sweep_count_ = 0;
  std::size_t diagnosis_count_ = 0;
};

}  // namespace jumplab
