#pragma once

#include <optional>
#include <vector>

#include "physics/balls/step.h"
#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "physics/player/report.h"

namespace jumplab {

// All that a tick changes.
struct World {
  TickNumber tick = 0;
  double time = 0;  // Seconds since the level started.
  Player player;
  Balls balls;
  std::vector<bool> coins_taken;
  std::optional<double> goal_time;

  // Drawing blends from this. A teleport sets it to the player, so that nothing is drawn between.
  Player previous_player;
  double previous_time = 0;
  int teleports = 0;  // Counted, so that camera and trail notice one on any tick of a frame.

  void note_teleport() {
    previous_player = player;
    ++teleports;
  }

  bool operator==(const World&) const = default;
};

struct Report {
  Input input;
  PlayerReport player;
  std::vector<Contact> ball_impacts;
};

World start_world(const Stage& stage, Seed seed);

// The tick.
void step(World& world, const Input& input, const Stage& stage, Report& report);

}  // namespace jumplab
