#pragma once

#include <optional>

#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "physics/player/report.h"

namespace jumplab {

// What each phase of the player's tick works on.
struct PlayerTick {
  Player& player;
  Input input;  // A copy: a phase may take control away from the ones after it.
  const Stage& stage;
  const Surroundings& around;
  PlayerOutcome& outcome;
  PlayerReport* observer;  // Null if nobody asks.
  Events was_doing;
  PitEffect pit;

  const Tuning& tuning() const { return stage.tuning; }
  const Rules& rules() const { return stage.rules; }
  Box box() const { return stage.body.moved(player.position); }

  // Notes a move that lasts, and reports its event if it has just begun.
  void keep_doing(Event move);

  // Moves the player until flush with the first obstacle, and returns that. To arrive exactly flush
  // is to meet it.
  std::optional<Contact> sweep(Axis axis, double distance, const Surroundings& among);
  std::optional<Contact> sweep(Axis axis, double distance) { return sweep(axis, distance, around); }

  // The same at a slant.
  std::optional<Hit> slide(Vec2 motion, const Surroundings& among);

  // Gives back air jumps and dashes, and ends all that belongs to the last stay in the air.
  void refill();
  void land();
  void die(Life how, Event event);
};

}  // namespace jumplab
