#include "analysis/reach/surfaces.h"

#include "analysis/reach/enclosure.h"
#include "physics/player/actions.h"

namespace jumplab {

Surfaces::Surfaces(const Stage& stage, Vec2 start) : stage_(stage) {
  const Enclosure enclosure(stage, start);
  const std::optional<Rect>& goal = stage.level().goal;
  goal_is_walled_off_ =
      goal && !enclosure.meets(Obstacle({}, goal->box()).blocked_positions(stage.upright_body));
  const auto wanted = [&](const Box& positions) {
    const bool is_open = enclosure.meets(positions);
    walled_off_ += is_open ? 0 : 1;
    return is_open;
  };

  const bool side = stage.view() == View::side;
  if (side) {
    std::vector<Box> feet;
    for (auto& ledge : find_ledges(stage)) {
      if (!wanted(ledge.second)) continue;
      all_.push_back(std::move(ledge.first));
      feet.push_back(ledge.second);
    }
    feet_ = BoxIndex(feet, 2 * stage.level().tile);
    for (auto& [surface, edges] : find_slope_floors(stage)) {
      if (!wanted(
              surface.box.swept({stage.upright_body.left, 0}).swept({stage.upright_body.right, 0})))
        continue;
      for (const ObstacleId edge : edges) of_slope_edge_[edge] = all_.size();
      all_.push_back(std::move(surface));
    }
  } else if (Regions::can_sample(stage)) {
    regions_ = Regions(stage, wanted, all_);
  } else {
    too_large_ = true;
  }
  for (const Mover& mover : stage.level().movers) {
    const auto index = static_cast<std::uint32_t>(of_mover_.size());
    of_mover_.emplace_back();
    if (!side && !mover.one_way) continue;  // From above, that is a moving wall.
    of_mover_.back() = all_.size();
    all_.push_back({Surface::Kind::mover, mover.rect.box(), index});
  }
}

bool Surfaces::any_below(Vec2 feet, double depth, SurfaceId except) const {
  bool found = false;
  feet_.for_each_meeting(Box::between(feet, feet + Vec2{0, depth}),
                         [&](std::uint32_t id, const Box&) { found = found || id != except; });
  return found;
}

std::optional<SurfaceId> Surfaces::under_grounded(const Solo& solo) const {
  const Player& player = solo.player;
  if (!player.alive() || !has_footing(player)) {
    return std::nullopt;
  }
  if (stage_.view() == View::top) {
    const auto deck = of_mover_.empty()
                          ? std::nullopt
                          : Surroundings(stage_, solo.time, solo.time).deck_under(player.position);
    return deck && deck->is_mover() ? of_mover_[deck->index] : regions_.at(player.position);
  }
  if (player.ground.is_mover()) return of_mover_[player.ground.index];
  if (player.ground.is_slope()) {
    const auto floor = of_slope_edge_.find(player.ground);
    return floor == of_slope_edge_.end() ? std::nullopt : std::optional(floor->second);
  }
  const Surface::Kind kind =
      player.ground.is_one_way() ? Surface::Kind::one_way : Surface::Kind::solid;
  std::optional<SurfaceId> found;
  feet_.for_each_meeting(Box::around(player.position, {10 * skin, 10 * skin}),
                         [&](std::uint32_t id, const Box&) {
                           if (all_[id].kind == kind && (!found || id < *found)) found = id;
                         });
  return found;
}

}  // namespace jumplab
