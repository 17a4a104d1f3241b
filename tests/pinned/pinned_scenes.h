#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "physics/world/simulation.h"

namespace jumplab {

// A generated scene, and the hash of its traces as its revision's release played it.
struct PinnedScene {
  std::uint32_t seed = 0;
  std::uint64_t hash = 0;
};

std::vector<PinnedScene> pinned_scenes(Revision revision);

// Returns a hash of the player and of every ball on every tick.
std::uint64_t play_scene(std::uint32_t seed, Revision revision,
                         const std::function<void(const Simulation&)>& after_each_tick = {});

}  // namespace jumplab
