#include "analysis/reach/surfaces.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/collision/queries.h"
#include "physics/geometry/uniform_grid.h"
#include "physics/level/stage.h"
#include "physics/level/things.h"
#include "physics/player/actions.h"
#include "physics/player/likeness.h"

namespace jumplab {
namespace {

constexpr std::uint32_t unlabelled = UINT32_MAX;

// Fine enough that neighbouring points cannot lie on two sides of a wall.
double lattice_step(const Stage& stage) {
  double step = stage.level().tile / 4;
  while (2 * step > std::min(stage.upright_body.width(), stage.upright_body.height())) step /= 2;
  return step;
}

bool is_safe_ground(Vec2 point, const Stage& stage, const Surroundings& around) {
  const Box box = stage.upright_body.moved(point);
  return !overlapped_by(box, around) &&
         !stage.terrain->index(ThingKind::hazard).any_meeting(box.grown(-skin)) &&
         !stage.terrain->index(ThingKind::spring).any_meeting(box.grown(-skin)) &&
         (!stage.terrain->index(ThingKind::pit).any_meeting(box) ||
          !PitSamples(box, stage, around).any_inside());
}

void add_patch(Surface& region, const Box& patch) {
  region.box = region.patches.empty() ? patch : region.box.joined(patch);
  // Rows that lie exactly under one of the last few patches lengthen it.
  constexpr std::size_t looked_back = 16;
  for (std::size_t back = 1; back <= std::min(looked_back, region.patches.size()); ++back) {
    Box& above = region.patches[region.patches.size() - back];
    if (above.left != patch.left || above.right != patch.right ||
        std::abs(above.bottom - patch.top) > skin) {
      continue;
    }
    above.bottom = patch.bottom;
    return;
  }
  region.patches.push_back(patch);
}

}  // namespace

Box whole_area(const Stage& stage) {
  const Level& level = stage.level();
  Box area = level.bounds();
  for (const ThingKind kind : values_of<ThingKind>) {
    for (const Box& box : swept_boxes(kind, level)) area.top = std::min(area.top, box.top);
  }
  area.top = (std::floor(area.top / level.tile) - 4) * level.tile;
  return area.swept({0, stage.upright_body.height()});
}

// Wherever in a cell the player fits, a probe that is smaller by the cell fits at its centre. The
// probe is still as large as a cell, so it cannot step over a wall.
Enclosure::Enclosure(const Stage& stage, std::span<const Vec2> starts, std::optional<Box> area)
    : body_(stage.upright_body) {
  constexpr double most_cells = 4e6;
  if (starts.empty()) return;
  const Box smallest = smallest_body(stage);
  const double side = std::min(smallest.width(), smallest.height()) / 2;
  cells_ = UniformGrid(area.value_or(whole_area(stage)), side, most_cells);
  if (cells_.side() > side) return;

  const Surroundings walls =
      Surroundings(stage).without_movers().without_one_ways().without_blocks();
  const Box probe = smallest.grown(-side / 2);
  const std::size_t columns = cells_.columns();
  inside_.resize(cells_.size());
  std::vector<bool> tried(cells_.size());
  std::vector<std::size_t> open;
  const auto offer = [&](std::size_t column, std::size_t row) {
    const std::size_t cell = row * columns + column;
    if (column >= columns || row >= cells_.rows() || tried[cell]) return;
    tried[cell] = true;
    const Box there = probe.moved(cells_.box_of(column, row).centre());
    // A ladder may lead through a floor.
    if (overlapped_by(there, walls) &&
        !stage.terrain->index(ThingKind::ladder).any_meeting(there)) {
      return;
    }
    inside_[cell] = true;
    open.push_back(cell);
  };
  const auto offer_place = [&](Vec2 point) {
    const Vec2 free = Solo::at(point, stage).player.position;
    offer(cells_.place_of(Axis::x, free.x), cells_.place_of(Axis::y, free.y));
  };

  std::ranges::for_each(starts, offer_place);
  // One that lies in a wall may put the player on its other side.
  for (const Vec2 checkpoint : stage.level().checkpoints) {
    if (overlapped_by(body_.moved(checkpoint), walls)) offer_place(checkpoint);
  }
  if (open.empty()) inside_.clear();
  while (!open.empty()) {
    const std::size_t column = open.back() % columns;
    const std::size_t row = open.back() / columns;
    open.pop_back();
    offer(column - 1, row);
    offer(column + 1, row);
    offer(column, row - 1);
    offer(column, row + 1);
  }
}

bool Enclosure::meets(const Box& positions) const {
  bool found = inside_.empty();
  if (found) return true;
  cells_.for_each_meeting(positions, [&](std::size_t column, std::size_t row) {
    found = found || inside_[row * cells_.columns() + column];
  });
  return found;
}

Surfaces::Surfaces(const Stage& stage, std::span<const Vec2> starts) : stage_(stage) {
  const Enclosure enclosure(stage, starts);
  const std::optional<Rect>& goal = stage.level().goal;
  goal_is_walled_off_ = goal && !enclosure.can_touch(goal->box());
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
      const Box& body = stage.upright_body;
      if (!wanted(surface.box.swept({body.left, 0}).swept({body.right, 0}))) continue;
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
    if (mover.hurts || (!side && !mover.one_way)) continue;  // From above, that is a moving wall.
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
  if (!player.alive() || !has_footing(player)) return std::nullopt;
  if (stage_.view() == View::top) {
    const auto deck =
        of_mover_.empty() ? std::nullopt : solo.around(stage_).deck_under(player.position);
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

bool Regions::can_sample(const Stage& stage) {
  constexpr double most_points = 20e6;
  const Vec2 points = stage.level().size / lattice_step(stage) + Vec2{2, 2};
  return points.x * points.y <= most_points;
}

// The outermost points are in the level's walls, so that every safe one has four neighbours.
Regions::Regions(const Stage& stage, const std::function<bool(const Box&)>& wanted,
                 std::vector<Surface>& surfaces)
    : step_(lattice_step(stage)),
      columns_(static_cast<std::size_t>(stage.level().size.x / step_) + 2),
      labels_(columns_ * (static_cast<std::size_t>(stage.level().size.y / step_) + 2)) {
  const Surroundings around = Surroundings(stage).without_movers();
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    if (is_safe_ground(place_of(index), stage, around)) labels_[index] = unlabelled;
  }
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    if (labels_[index] == unlabelled && !wanted(Box::around(place_of(index), {}))) flood(index, 0);
    if (labels_[index] == 0) continue;
    if (labels_[index] == unlabelled) {
      surfaces.push_back({Surface::Kind::region});
      flood(index, static_cast<std::uint32_t>(surfaces.size()));
    }
    const std::size_t first = index;
    while (labels_[index + 1] != 0) ++index;
    add_patch(surfaces[labels_[first] - 1],
              Box::between(place_of(first), place_of(index)).grown(step_ / 2));
  }
}

Vec2 Regions::place_of(std::size_t index) const {
  const std::size_t row = index / columns_;
  return Vec2{static_cast<double>(index % columns_), static_cast<double>(row)} * step_;
}

std::optional<SurfaceId> Regions::at(Vec2 point) const {
  if (labels_.empty() || point.x < 0 || point.y < 0) return std::nullopt;
  const auto column = static_cast<std::size_t>(point.x / step_);
  const std::size_t corner = static_cast<std::size_t>(point.y / step_) * columns_ + column;
  if (column + 1 >= columns_ || corner + columns_ + 1 >= labels_.size()) return std::nullopt;
  for (const std::size_t index : {corner, corner + 1, corner + columns_, corner + columns_ + 1}) {
    if (labels_[index] != 0) return labels_[index] - 1;
  }
  return std::nullopt;
}

void Regions::flood(std::size_t first, std::uint32_t label) {
  std::vector<std::size_t> front{first};
  labels_[first] = label;
  while (!front.empty()) {
    for (const std::size_t index : std::exchange(front, {})) {
      for (const std::size_t next : {index - 1, index + 1, index - columns_, index + columns_}) {
        if (labels_[next] != unlabelled) continue;
        labels_[next] = label;
        front.push_back(next);
      }
    }
  }
}

}  // namespace jumplab
