#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "physics/base/random.h"
#include "physics/base/ticks.h"
#include "physics/collision/obstacle.h"
#include "physics/geometry/geometry.h"
#include "physics/level/stage.h"
#include "physics/player/events.h"
#include "physics/player/states.h"

namespace jumplab {

enum class PitStage : std::uint8_t { none, grace, slip, doomed };
inline constexpr std::array<std::string_view, 4> pit_stage_names{"none", "grace", "slip", "doomed"};

constexpr std::string_view name_of(PitStage stage) {
  return pit_stage_names.at(static_cast<std::size_t>(stage));
}

// What pits remember about the player. Its timers run only on the ticks that they name.
struct PitMemory {
  PitStage stage = PitStage::none;
  Stopwatch in_contact;
  Stopwatch slipping;
  Stopwatch doomed;
  Stopwatch clear_on_ground;
  Stopwatch same_weights;
  Random weights;  // A copy of it gives the present weight of each sample in turn.
  Vec2 direction;

  bool operator==(const PitMemory&) const = default;
};

// Timers that run on every tick. Each reads 0 on the tick of what it is named for.
enum class Since : std::uint8_t {
  jump_press,
  walking_off,
  held_takeoff,  // Stops when the button is let go.
  wall_jump,
  leaving_wall,
  dash,
  hop,
  death,
  drop_through,  // Only where it could catch them again.
  count,
};

// What a landing or a refill gives back.
struct Spent {
  int air_jumps = 0;
  int dashes = 0;
  Ticks climbing = 0;  // On walls.

  bool operator==(const Spent&) const = default;
};

// What a respawn leaves alone.
struct Progress {
  Vec2 respawn_point;
  std::optional<std::uint32_t> checkpoint;
  bool at_goal = false;

  bool operator==(const Progress&) const = default;
};

struct Player {
  Vec2 position;  // Where they stand: the feet in side view, the centre in top view.
  Vec2 velocity;
  Vec2 facing{1, 0};
  PlayerState state;
  bool grounded = false;
  bool just_landed = false;
  ObstacleId ground;  // In side view, what they stand or last stood on.
  Vec2 ground_normal{0, -1};
  Vec2 ground_velocity;  // Kept through coyote time.
  double carry = 0;      // A platform's vx that is kept apart from their own until they land.
  Spent spent;
  double crouched_height = 0;  // 0 while they are upright.

  std::int8_t wall_side = 0;  // Of the wall that they last pushed into and still touch.

  std::optional<std::uint32_t> spring;  // The one that they are still inside of.
  Events doing;                         // The lasting moves that acted on the last tick.
  std::array<Stopwatch, static_cast<std::size_t>(Since::count)> timers;
  std::optional<Ticks> press_lingers;  // Past its buffer, if not for the usual time.
  PitMemory pit;
  Progress progress;
  Random random;
  LevelState level;  // It goes with them, so rewind, ghosts and the search need nothing for it.

  Stopwatch& since(Since what) { return timers.at(static_cast<std::size_t>(what)); }
  const Stopwatch& since(Since what) const { return timers.at(static_cast<std::size_t>(what)); }

  template <typename State>
  bool is() const {
    return std::holds_alternative<State>(state);
  }
  const StateInfo& state_info() const { return PlayerStates::infos[state.index()]; }
  bool alive() const { return !is<Dead>(); }
  bool is_crouched() const { return crouched_height > 0; }
  bool died(Death how) const { return state == PlayerState{Dead{how}}; }

  // The hitbox, around the point where they stand, and in the level.
  Box body(const Stage& stage) const {
    Box box = stage.upright_body;
    if (is_crouched()) box.top = -crouched_height;
    return box;
  }
  Box box(const Stage& stage) const { return body(stage).moved(position); }

  ZoneVisitor as_visitor(const Stage& stage) const { return {box(stage), grounded, &level}; }
  // With the tuning as their abilities and the zones that they are in have changed it.
  Stage own_stage(const Stage& stage) const {
    const Stage& able = stage.with_abilities(level);
    return able.in_zones_at(as_visitor(stage)).value_or(able);
  }

  bool operator==(const Player&) const = default;
};

}  // namespace jumplab
