#pragma once

#include <optional>

#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"
#include "physics/player/input.h"
#include "physics/player/player.h"
#include "physics/player/report.h"

namespace jumplab {

class OpenSpace;

// What each phase of the player's tick works on.
struct PlayerTick {
  Player& player;
  Input input;  // A copy: a phase may take control away from the ones after it.
  const Stage& stage;
  const Surroundings& around;
  PlayerOutcome& outcome;
  PlayerReport* observer;           // Null if nobody asks.
  OpenSpace* open_space = nullptr;  // Set for as long as they coast.
  Events was_doing;
  PitEffect pit;
  Vec2 flow;
  Vec2 began_at;

  // Nothing is near but their floor. A move may skip its questions then, but need not.
  bool in_the_open() const { return open_space != nullptr; }
  const Tuning& tuning() const { return stage.tuning; }
  const Rules& rules() const { return stage.rules; }
  Box body() const { return player.body(stage); }
  Box box() const { return player.box(stage); }

  // For moves that go by other surroundings, which must outlive it.
  PlayerTick among(const Surroundings& others) const {
    return {player,  input,     stage, others, outcome, observer,
            nullptr, was_doing, pit,   flow,   began_at};
  }

  // Advances their timers.
  void begin();

  // The one way from a state into another.
  void enter(const PlayerState& next);
  // Sets them free, if they are in that state.
  template <typename State>
  void leave() {
    if (player.is<State>()) enter(Free{});
  }

  // Notes a move that lasts, and reports its event if it has just begun.
  void keep_doing(Event move);

  // Moves the player until flush with the first obstacle, and returns that. To arrive exactly flush
  // is to meet it.
  std::optional<Contact> sweep(Axis axis, double distance);

  // The same at a slant.
  std::optional<Hit> slide(Vec2 motion);

  // For a move that was blocked. Speed against a flow stays, or they could never leave a wall that
  // it pushes them into.
  void stop(Axis axis, double distance) {
    if (flow[axis] == 0 || player.velocity[axis] * distance > 0) player.velocity[axis] = 0;
  }
  // Gives back air jumps and dashes, and ends all that belongs to the last stay in the air.
  void refill();
  void land();
  void die(Death how, Event event);
};

}  // namespace jumplab
