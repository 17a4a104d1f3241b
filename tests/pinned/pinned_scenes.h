#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "physics/world/simulation.h"

namespace jumplab {

// A generated scene, and the hash of its traces as the first release played it.
struct PinnedScene {
  std::uint32_t seed = 0;
  std::uint64_t hash = 0;
};

std::vector<PinnedScene> read_pinned_scenes(const std::filesystem::path& file);

// Returns a hash of the player and of every ball on every tick.
std::uint64_t play_scene(std::uint32_t seed,
                         const std::function<void(const Simulation&)>& after_each_tick = {});

}  // namespace jumplab
