#pragma once

#include <array>
#include <optional>

#include "physics/world/simulation.h"

namespace jumplab {

enum class Kindness { coyote, buffer, pit_grace };
inline constexpr auto kindness_names =
    std::to_array<std::string_view>({"Coyote time", "The jump buffer", "Pit grace"});

// With no coyote time, no buffer, and pits that pull at once.
Tuning without_kindnesses(Tuning tuning);

// The score of one try at a level, from its start to its goal.
struct Tally {
  // A kindness that acted, or a press that the default one would have saved.
  struct CloseCall {
    Kindness kindness{};
    bool saved = false;
    Vec2 at;
    double time = 0;
  };

  int falls = 0;  // Every death counts.
  std::array<int, kindness_names.size()> saves{};
  int near_misses = 0;
  std::optional<CloseCall> latest;
  bool meddled_with = false;  // By anything but the controls and the tuning.

  // Call after each tick, and each change.
  void observe(const Simulation& simulation);
  void observe(const Change& change);
};

}  // namespace jumplab
