#pragma once

#include <memory>
#include <optional>

#include <map>
#include <mutex>
#include "physics/base/ticks.h"
#include "physics/level/level_state.h"
#include "physics/level/rules.h"
#include "physics/level/terrain.h"
#include "physics/tuning/tuning.h"

namespace jumplab {

// Who is in a zone. A ball counts as on the ground.
struct ZoneVisitor {
  Box box;
  bool grounded = true;
  const LevelState* state = &LevelState::untouched;
};

// The share of each speed that drag leaves after one tick.
struct DragFactors {
  explicit DragFactors(const Tuning& tuning);

  double ground;
  double air;
  double vertical;
};

// All that a tick reads and does not change: a level, and a tuning fitted to it.
struct Stage {
  Stage(std::shared_ptr<const Terrain> on_terrain, const Tuning& as_written,
        Revision revision = Revision::current);

  std::shared_ptr<const Terrain> terrain;
  Tuning tuning;  // In the level's pixels.
  Rules rules;
  double dt;
  Box upright_body;  // The hitbox of a player who stands, around the point where they do.
  std::optional<Ticks> pit_grace;  // None if pits never pull.
  DragFactors drag;

  Stage retuned(const Tuning& as_written) const { return {terrain, as_written, rules.revision}; }

  // With the tuning as those abilities have changed it. It lasts as long as this does.
  const Stage& with_abilities(const LevelState& state) const {
    return state.has_abilities() ? variant_for(state.abilities()) : *this;
  }
  // With the tuning as it is where they are. None if no zone changes it there.
  std::optional<Stage> in_zones_at(const ZoneVisitor& visitor) const {
    return level().zones.empty() ? std::nullopt : with_zones_meeting(visitor);
  }
  // Of the zones that act on them, the last with a flow counts.
  Vec2 flow_at(const ZoneVisitor& visitor) const;
  bool has_water_at(Vec2 point, const LevelState& state) const;

  const Level& level() const { return terrain->level(); }
  // Whether a surface with that normal can be stood on.
  bool is_floor(Vec2 normal) const {
    return normal.y < 0 &&
           (normal.x == 0 || !rules.less(tuning.slope.max_angle, degrees_from_upright(normal)));
  }
  // Slopes that are drawn by eye miss their neighbours by a little. A step this low is not felt.
  double lip() const { return level().tile / 32; }
  View view() const { return level().view; }
  Ticks ticks(double seconds) const { return to_ticks(seconds, tuning.world.tick_rate); }
  // For durations that must last at least the tick they start on.
  Ticks ticks_at_least_one(double seconds) const { return std::max(1, ticks(seconds)); }
  double seconds(Ticks ticks) const { return static_cast<double>(ticks) / tuning.world.tick_rate; }

 private:
  // A copy of a stage may be given other values, so it starts with none of these.
  struct Variants {
    Variants() = default;
    Variants(const Variants& /*other*/) {}
    Variants& operator=(const Variants& other) {
      if (this != &other) stages.clear();
      return *this;
    }

    std::mutex mutex;
    std::map<std::vector<std::uint32_t>, std::unique_ptr<const Stage>> stages;
  };

  const Stage& variant_for(const std::vector<std::uint32_t>& abilities) const;
  std::optional<Stage> with_zones_meeting(const ZoneVisitor& visitor) const;
  template <typename Visit>
  void for_each_zone_acting(const ZoneVisitor& visitor, Visit&& visit) const;

  mutable Variants variants_;
};

// How far a body goes in `time` while its velocity changes from `first` to `last`.
constexpr Vec2 travel(Integrator integrator, Vec2 first, Vec2 last, double time) {
  return (integrator == Integrator::exact ? (first + last) / 2 : last) * time;
}

}  // namespace jumplab
