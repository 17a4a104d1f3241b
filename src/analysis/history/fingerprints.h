#pragma once

#include <cstdint>
#include <vector>

#include "physics/world/simulation.h"

namespace jumplab {

// Hashes of what a run's traces would hold, and of nothing else, so that new state inside the
// simulation leaves old replays valid.
struct Fingerprints {
  static constexpr unsigned player_bits = 24;

  struct OfBalls {
    TickNumber tick = 0;
    std::uint64_t hash = 0;

    bool operator==(const OfBalls&) const = default;
  };

  std::vector<std::uint32_t> player;  // One a tick, from tick 1.
  std::vector<OfBalls> balls;         // One a second.

  // Call after each tick.
  void observe(const Simulation& simulation);
  // Call after the last tick, before any change.
  void close(const Simulation& simulation);
  void cut_after(TickNumber tick);

  bool operator==(const Fingerprints&) const = default;
};

std::uint32_t player_hash(const Simulation& simulation);
std::uint64_t balls_hash(const Simulation& simulation);

}  // namespace jumplab
