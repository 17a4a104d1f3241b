#pragma once

#include <array>
#include <optional>

#include "physics/world/simulation.h"

namespace jumplab {

enum class Assist { coyote, buffer, pit_grace };
inline constexpr auto assist_names =
    std::to_array<std::string_view>({"Coyote time", "The jump buffer", "Pit grace"});

// With no coyote time, no buffer, and pits that pull at once.
Tuning without_assists(Tuning tuning);

// The score of one try at a level, from its start to its goal.
struct Tally {
  // An assist that acted, or a press that the default one would have saved.
  struct CloseCall {
    Assist assist{};
    bool saved = false;
    Vec2 at;
    double time = 0;
  };

  int falls = 0;  // Every death counts.
  std::array<int, assist_names.size()> saves{};
  int near_misses = 0;
  std::optional<CloseCall> latest;
  bool meddled_with = false;  // By anything but the controls and the tuning.

  // Call after each tick, and each change.
  void observe(const Simulation& simulation);
  void observe(const Change& change);
};

}  // namespace jumplab
