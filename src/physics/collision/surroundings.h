#pragma once

#include <optional>
#include <span>
#include <utility>

#include "physics/base/fixed_list.h"
#include "physics/collision/obstacle.h"
#include "physics/level/stage.h"
#include "physics/level/terrain.h"

namespace jumplab {

// None if that block is not there, or is a hazard.
std::optional<Obstacle> block_obstacle(std::uint32_t index, const Terrain& terrain,
                                       const LevelState& state, double time);

// What lies in a small area during one tick. It is looked up once, and then answers the tick's many
// questions about that area.
class Neighbourhood {
 public:
  Neighbourhood(const Terrain& terrain, const LevelState& state, const Box& area, double start_time,
                double end_time);

  // For an area that is known to be empty, or to hold only what is then added.
  explicit Neighbourhood(const Box& area) : area_(area) {}
  void add(const Obstacle& box) {
    kinds_ |= bit(box.id().is_one_way() ? ThingKind::one_way : ThingKind::solid);
    fixed_.add(box);
  }
  // To an area that is known to hold the same.
  void move_to(const Box& area) { area_ = area; }

  // Whether it knows all that meets `box`.
  [[gnu::always_inline]] bool covers(const Box& box) const {
    return std::max(std::max(area_.left - box.left, box.right - area_.right),
                    std::max(area_.top - box.top, box.bottom - area_.bottom)) <= 0;
  }
  bool has(ThingKind kind) const { return (kinds_ & bit(kind)) != 0; }

  struct NearMover {
    std::uint32_t index = 0;
    Box at_start;
    Box at_end;
  };

  std::span<const Obstacle> fixed() const { return fixed_.all(); }
  std::span<const NearMover> movers() const { return movers_.all(); }

 private:
  static_assert(values_of<ThingKind>.size() <= 32);
  static constexpr std::uint32_t bit(ThingKind kind) { return 1U << static_cast<unsigned>(kind); }
  static constexpr std::size_t capacity = 8;

  Box area_;
  std::uint32_t kinds_ = 0;
  FixedList<Obstacle, capacity> fixed_;
  FixedList<NearMover, capacity> movers_;
};

// The broad phase: the obstacles of a level as a body meets them during one tick, with movers at
// the tick's end.
class Surroundings {
 public:
  // `state` must outlive it.
  explicit Surroundings(const Stage& stage, double start_time = 0, double end_time = 0,
                        const LevelState& state = LevelState::untouched)
      : stage_(&stage),
        terrain_(stage.terrain.get()),
        state_(&state),
        start_time_(start_time),
        end_time_(end_time) {}

  const Stage& stage() const { return *stage_; }
  const Rules& rules() const { return stage_->rules; }
  const Terrain& terrain() const { return *terrain_; }
  const Level& level() const { return terrain_->level(); }
  double time() const { return end_time_; }

  Surroundings at_tick_start() const {
    Surroundings result(*stage_, start_time_, start_time_, *state_);
    result.near_ = near_;
    return result;
  }
  Neighbourhood neighbourhood_of(const Box& area) const {
    return {*terrain_, *state_, area, start_time_, end_time_};
  }
  // The same, but quicker there. It must outlive the result.
  Surroundings knowing(const Neighbourhood& near) const {
    Surroundings result(*stage_, start_time_, end_time_, *state_);
    result.near_ = &near;
    return result;
  }
  Surroundings on(const Stage& stage) const {
    return Surroundings(stage, start_time_, end_time_, *state_);
  }
  // On to the next tick.
  void advance_to(double end_time) { start_time_ = std::exchange(end_time_, end_time); }

  Surroundings without(ObstacleId id) const;
  // With every edge of each. They must outlive the result.
  Surroundings without_all_of(std::span<const ObstacleId> ids) const;
  Surroundings without_movers() const;
  Surroundings without_one_ways() const;
  Surroundings without_blocks() const;
  Surroundings with_player(const Box& box, Vec2 shift) const;
  const std::optional<Obstacle>& player() const { return player_; }

  // For any but a ball.
  Obstacle obstacle(ObstacleId id) const;

  // False only if nothing of that kind meets `area`.
  bool may_meet(ThingKind kind, const Box& area) const {
    return knows(area) ? near_->has(kind) : !terrain_->index(kind).empty();
  }

  // Calls `visit(obstacle)` for each one that overlaps or touches `area`, in no set order.
  template <typename Visit>
  void for_each_meeting(const Box& area, Visit&& visit) const {
    const auto offer = [&](const Obstacle& obstacle) {
      if (obstacle.bounds().meets(area) && obstacle.id() != left_out_ && !is_deck(obstacle.id())) {
        visit(obstacle);
      }
    };
    if (!knows(area)) return look_up(area, offer);
    for (const Obstacle& obstacle : near_->fixed()) offer(obstacle);
    for_each_known_mover(offer);
  }

  // For each mover whose whole path meets `area`, wherever it is now, and perhaps for others.
  template <typename Visit>
  void for_each_mover_near(const Box& area, Visit&& visit) const {
    if (knows(area)) return for_each_known_mover(visit);
    if (!has_movers_) return;
    terrain_->index(ThingKind::mover).for_each_meeting(area, [&](std::uint32_t index, const Box&) {
      if (!level().movers[index].hurts) visit(mover(index));
    });
  }

  // In top view: the raft or bridge that covers a point, and keeps what is there out of pits.
  // A raft counts before a bridge.
  std::optional<ObstacleId> deck_under(Vec2 point) const;
  bool is_deck(ObstacleId id) const { return id.is_one_way() && !has_one_ways_; }
  bool open_pit_at(Vec2 point) const;
  // An edge of the solid slope that a point is inside of.
  std::optional<Obstacle> slope_around(Vec2 point) const;

 private:
  bool knows(const Box& area) const { return near_ != nullptr && near_->covers(area); }
  bool is_left_out(ObstacleId id) const;

  template <typename Offer>
  [[gnu::noinline]] void look_up(const Box& area, const Offer& offer_any) const {
    const auto offer = [&](const Obstacle& obstacle) {
      if (all_left_out_.empty() || !is_left_out(obstacle.id())) offer_any(obstacle);
    };
    terrain_->index(ThingKind::solid)
        .for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
          offer({{ObstacleId::Kind::solid, index}, box});
        });
    if (terrain_->is_at_an_edge(area)) {
      for (std::uint32_t index = 0; index < terrain_->edges().size(); ++index) {
        offer({{ObstacleId::Kind::edge, index}, terrain_->edges()[index]});
      }
    }
    terrain_->for_each_slope_edge(
        area, [&](Terrain::SlopeEdge edge) { offer(slope_edge(edge.slope, edge.edge)); });
    if (player_) offer(*player_);
    for_each_mover_near(area, offer);
    for_each_block(area, offer);

    if (!has_one_ways_) return;
    terrain_->index(ThingKind::one_way)
        .for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
          offer({{ObstacleId::Kind::one_way, index}, box});
        });
    terrain_->index(ThingKind::ladder)
        .for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
          if (terrain_->is_top_ladder(index)) offer({{ObstacleId::Kind::ladder, index}, box});
        });
  }

  template <typename Visit>
  void for_each_block(const Box& area, Visit&& visit) const {
    if (!has_blocks_) return;
    terrain_->index(ThingKind::block).for_each_meeting(area, [&](std::uint32_t index, const Box&) {
      if (const auto block = block_obstacle(index, *terrain_, *state_, end_time_)) visit(*block);
    });
  }

  template <typename Visit>
  void for_each_known_mover(Visit&& visit) const {
    if (!has_movers_) return;
    for (const Neighbourhood::NearMover& near : near_->movers()) {
      visit(
          mover(near.index, near.at_start, end_time_ == start_time_ ? near.at_start : near.at_end));
    }
  }

  Obstacle mover(std::uint32_t index) const;
  Obstacle mover(std::uint32_t index, const Box& at_start, const Box& at_end) const;
  Obstacle slope_edge(std::uint32_t index, std::uint16_t edge) const;

  const Stage* stage_;
  const Terrain* terrain_;
  const LevelState* state_;
  const Neighbourhood* near_ = nullptr;
  double start_time_;
  double end_time_;
  bool has_movers_ = true;
  bool has_blocks_ = true;
  bool has_one_ways_ = level().view == View::side;
  std::optional<ObstacleId> left_out_;
  std::span<const ObstacleId> all_left_out_;
  std::optional<Obstacle> player_;
};

}  // namespace jumplab
