#pragma once

#include <optional>

#include "physics/collision/obstacle.h"
#include "physics/level/stage.h"

namespace jumplab {

// The broad phase: the obstacles of a level as a body meets them during one tick, with movers at
// the tick's end.
class Surroundings {
 public:
  explicit Surroundings(const Stage& stage, double start_time = 0, double end_time = 0)
      : stage_(&stage),
        terrain_(stage.terrain.get()),
        start_time_(start_time),
        end_time_(end_time) {}

  const Stage& stage() const { return *stage_; }
  const Rules& rules() const { return stage_->rules; }
  const Terrain& terrain() const { return *terrain_; }
  const Level& level() const { return terrain_->level(); }

  Surroundings at_tick_start() const { return Surroundings(*stage_, start_time_, start_time_); }
  Surroundings on(const Stage& stage) const { return Surroundings(stage, start_time_, end_time_); }
  Surroundings without(ObstacleId id) const;
  Surroundings without_movers() const;
  Surroundings without_one_ways() const;
  Surroundings with_player(const Box& box, Vec2 shift) const;
  const std::optional<Obstacle>& player() const { return player_; }

  // For any but a ball.
  Obstacle obstacle(ObstacleId id) const;

  // Calls `visit(obstacle)` for each one that overlaps or touches `area`, in no set order.
  template <typename Visit>
  void for_each_meeting(const Box& area, Visit&& visit) const {
    const auto offer = [&](const Obstacle& obstacle) {
      if (obstacle.bounds().meets(area) && obstacle.id() != left_out_) visit(obstacle);
    };
    terrain_->index(ThingKind::solid)
        .for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
          offer({{ObstacleId::Kind::solid, index}, box});
        });
    const Vec2 size = level().size;
    if (std::min(std::min(area.left, area.top),
                 std::min(size.x - area.right, size.y - area.bottom)) <= 0) {
      for (std::uint32_t index = 0; index < terrain_->edges().size(); ++index) {
        offer({{ObstacleId::Kind::edge, index}, terrain_->edges()[index]});
      }
    }
    if (!level().slopes.empty()) [[unlikely]] {
      terrain_->for_each_slope_edge(area, [&](Terrain::SlopeEdge edge) {
        if (const Obstacle obstacle = slope_edge(edge.slope, edge.edge); !is_deck(obstacle.id())) {
          offer(obstacle);
        }
      });
    }
    if (player_) offer(*player_);

    for_each_mover_near(area, [&](const Obstacle& obstacle) {
      if (!is_deck(obstacle.id())) offer(obstacle);
    });
    if (is_deck({ObstacleId::Kind::one_way})) return;
    terrain_->index(ThingKind::one_way)
        .for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
          offer({{ObstacleId::Kind::one_way, index}, box});
        });
    if (!level().ladders.empty()) [[unlikely]] {
      terrain_->index(ThingKind::ladder)
          .for_each_meeting(area, [&](std::uint32_t index, const Box& box) {
            if (terrain_->is_top_ladder(index)) offer({{ObstacleId::Kind::ladder, index}, box});
          });
    }
  }

  // For each mover whose whole path meets `area`, wherever it is now.
  template <typename Visit>
  void for_each_mover_near(const Box& area, Visit&& visit) const {
    if (!has_movers_) return;
    terrain_->index(ThingKind::mover).for_each_meeting(area, [&](std::uint32_t index, const Box&) {
      visit(mover(index));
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
  Obstacle mover(std::uint32_t index) const;
  Obstacle slope_edge(std::uint32_t index, std::uint16_t edge) const;

  const Stage* stage_;
  const Terrain* terrain_;
  double start_time_;
  double end_time_;
  bool has_movers_ = true;
  bool has_one_ways_ = level().view == View::side;
  std::optional<ObstacleId> left_out_;
  std::optional<Obstacle> player_;
};

}  // namespace jumplab
