#include "physics/collision/surroundings.h"

#include <algorithm>
#include <limits>

namespace jumplab {

std::optional<Obstacle> block_obstacle(std::uint32_t index, const Terrain& terrain,
                                       const LevelState& state, double time) {
  using enum ObstacleId::Kind;
  const Block& it = terrain.level().blocks[index];
  if (it.kind == BlockKind::hazard || !state.has_block(index, terrain, time)) return std::nullopt;
  return Obstacle({it.kind == BlockKind::solid ? block : one_way_block, index}, it.rect.box());
}

Neighbourhood::Neighbourhood(const Terrain& terrain, const LevelState& state, const Box& area,
                             double start_time, double end_time)
    : area_(area) {
  terrain.for_each_thing_meeting(area, [&](ThingKind kind, std::uint32_t index, const Box& box) {
    kinds_ |= bit(kind);
    if (kind == ThingKind::solid) fixed_.add({{ObstacleId::Kind::solid, index}, box});
    if (kind == ThingKind::one_way) fixed_.add({{ObstacleId::Kind::one_way, index}, box});
    if (kind == ThingKind::mover && movers_.all().size() < capacity) {
      const Mover& mover = terrain.level().movers[index];
      if (!mover.hurts) movers_.add({index, mover.box_at(start_time), mover.box_at(end_time)});
    }
    if (kind != ThingKind::block) return;
    if (const auto block = block_obstacle(index, terrain, state, end_time)) fixed_.add(*block);
  });
  if (terrain.is_at_an_edge(area)) {
    for (std::uint32_t index = 0; index < terrain.edges().size(); ++index) {
      if (terrain.edges()[index].meets(area)) {
        fixed_.add({{ObstacleId::Kind::edge, index}, terrain.edges()[index]});
      }
    }
  }

  // Among anything but a few boxes, each question goes to the terrain.
  if (has(ThingKind::slope) || has(ThingKind::ladder) ||
      std::max(fixed().size(), movers().size()) == capacity) {
    area_.left = std::numeric_limits<double>::infinity();
  }
}

Surroundings Surroundings::without(ObstacleId id) const {
  Surroundings result = *this;
  result.left_out_ = id;
  return result;
}

Surroundings Surroundings::without_all_of(std::span<const ObstacleId> ids) const {
  Surroundings result = *this;
  result.near_ = nullptr;
  result.all_left_out_ = ids;
  return result;
}

bool Surroundings::is_left_out(ObstacleId id) const {
  return std::ranges::any_of(all_left_out_,
                             [&](ObstacleId out) { return out.is_of_same_thing(id); });
}

Surroundings Surroundings::without_movers() const {
  Surroundings result = *this;
  result.has_movers_ = false;
  return result;
}

Surroundings Surroundings::without_one_ways() const {
  Surroundings result = *this;
  result.has_one_ways_ = false;
  return result;
}

Surroundings Surroundings::without_blocks() const {
  Surroundings result = *this;
  result.near_ = nullptr;
  result.has_blocks_ = false;
  return result;
}

Surroundings Surroundings::with_player(const Box& box, Vec2 shift) const {
  Surroundings result = *this;
  result.near_ = nullptr;
  result.player_ = {{ObstacleId::Kind::player}, box, shift};
  return result;
}

Obstacle Surroundings::obstacle(ObstacleId id) const {
  switch (id.kind) {
    case ObstacleId::Kind::solid: return {id, level().solids.at(id.index).box()};
    case ObstacleId::Kind::one_way: return {id, level().one_ways.at(id.index).box()};
    case ObstacleId::Kind::ladder: return {id, level().ladders.at(id.index).box()};
    case ObstacleId::Kind::block:
    case ObstacleId::Kind::one_way_block: return {id, level().blocks.at(id.index).rect.box()};
    case ObstacleId::Kind::edge: return {id, terrain_->edges().at(id.index)};
    case ObstacleId::Kind::slope:
    case ObstacleId::Kind::line: return slope_edge(id.index, id.part);
    case ObstacleId::Kind::mover:
    case ObstacleId::Kind::one_way_mover: return mover(id.index);
    case ObstacleId::Kind::player:
    case ObstacleId::Kind::ball: break;
  }
  return player_.value();
}

Obstacle Surroundings::mover(std::uint32_t index) const {
  const Mover& it = level().movers[index];
  const Box at_start = it.box_at(start_time_);
  return mover(index, at_start, end_time_ == start_time_ ? at_start : it.box_at(end_time_));
}

Obstacle Surroundings::mover(std::uint32_t index, const Box& at_start, const Box& at_end) const {
  return {
      {level().movers[index].one_way ? ObstacleId::Kind::one_way_mover : ObstacleId::Kind::mover,
       index},
      at_end,
      at_end.top_left() - at_start.top_left()};
}

std::optional<ObstacleId> Surroundings::deck_under(Vec2 point) const {
  std::optional<ObstacleId> deck;
  if (level().view != View::top) return deck;
  const auto offer = [&](ObstacleId id) { deck = std::max(id, deck.value_or(id)); };
  const Box spot = Box::around(point, {}).grown(rules().tie);
  for_each_block(spot, [&](const Obstacle& block) {
    if (block.id().is_one_way()) offer(block.id());
  });
  if (!may_meet(ThingKind::one_way, spot) && !may_meet(ThingKind::mover, spot)) return deck;
  terrain_->index(ThingKind::one_way).for_each_meeting(spot, [&](std::uint32_t index, const Box&) {
    offer({ObstacleId::Kind::one_way, index});
  });
  for_each_mover_near(spot, [&](const Obstacle& raft) {
    if (raft.id().is_one_way() && raft.bounds().meets(spot)) offer(raft.id());
  });
  return deck;
}

bool Surroundings::open_pit_at(Vec2 point) const {
  bool inside = false;
  terrain_->index(ThingKind::pit)
      .for_each_meeting(Box::around(point, {}).grown(rules().tie),
                        [&](std::uint32_t pit, const Box&) {
                          inside = inside || contains(level().pits[pit], point, rules().tie);
                        });
  return inside && !deck_under(point);
}

Obstacle Surroundings::slope_edge(std::uint32_t index, std::uint16_t edge) const {
  const Slope& slope = level().slopes.at(index);
  const auto [from, to] = slope.edge(edge);
  return Obstacle::edge(
      {slope.one_way ? ObstacleId::Kind::line : ObstacleId::Kind::slope, index, edge}, from, to);
}

std::optional<Obstacle> Surroundings::slope_around(Vec2 point) const {
  std::optional<std::uint32_t> found;
  terrain_->index(ThingKind::slope)
      .for_each_meeting(Box::around(point, {}), [&](std::uint32_t index, const Box&) {
        const Slope& slope = level().slopes[index];
        if (!slope.one_way && encloses(slope.outline, point)) {
          found = std::min(index, found.value_or(index));
        }
      });
  return found ? std::optional(slope_edge(*found, 0)) : std::nullopt;
}

}  // namespace jumplab
