#pragma once

#include <optional>

#include "sim/input.h"
#include "sim/player/player.h"
#include "sim/player/report.h"
#include "sim/stage.h"
#include "sim/surroundings.h"

namespace jumplab {

// What each phase of the player's tick works on.
struct PlayerTick {
  Player& player;
  Input input;  // A copy: a phase may take control away from the ones after it.
  const Stage& stage;
  const Surroundings& around;
  PlayerReport& report;

  const Tuning& tuning() const { return stage.tuning; }
  Box box() const { return stage.body.moved(player.position); }

  // Moves the player until flush with the first obstacle, and returns that.
  std::optional<Contact> sweep(Axis axis, double distance);

  // As sweep, and an obstacle also takes the velocity along that axis.
  std::optional<Contact> move(Axis axis, double distance);

  void land();
  void die(Life how, Event event);
};

}  // namespace jumplab
