#include "physics/level/terrain.h"

#include <algorithm>
#include <utility>

#include "physics/level/things.h"

namespace jumplab {
namespace {

std::vector<Box> edge_walls(const Level& level) {
  constexpr double far = 1e18;  // Finite, so that differences of edges are never NaN.
  std::vector<Box> walls{{-far, -far, 0, far}, {level.size.x, -far, far, far}};
  if (level.view == View::top) {
    walls.insert(walls.end(), {{-far, -far, far, 0}, {-far, level.size.y, far, far}});
  }
  return walls;
}

}  // namespace

ClearanceGrid::ClearanceGrid(const Level& level)
    : cells_(level.bounds(), level.tile / 4, 200'000),
      step_(level.tile / 32),
      steps_of_room_(cells_.size()) {
  const Box bounds = level.bounds();
  // The outermost cells stand for all that is beyond them, so these leave them no room.
  std::vector<Box> boxes{{0, 0, bounds.right, 0},
                         {0, 0, 0, bounds.bottom},
                         {bounds.right, 0, bounds.right, bounds.bottom},
                         {0, bounds.bottom, bounds.right, bounds.bottom}};
  for (const ThingKind kind : values_of<ThingKind>) {
    if (info_of(kind).met_by != ThingInfo::MetBy::player_and_balls) continue;
    std::ranges::copy(swept_boxes(kind, level), std::back_inserter(boxes));
  }

  // With very many large boxes it would take longer than it saves.
  constexpr double most_visits = 20e6;
  double visits = 0;
  for (const Box& box : boxes) visits += cells_.count_meeting(box.grown(most_steps * step_));
  if (visits > most_visits) return;
  std::ranges::fill(steps_of_room_, most_steps - 1);
  for (const Box& box : boxes) keep_clear_of(box);
}

void ClearanceGrid::keep_clear_of(const Box& box) {
  cells_.for_each_meeting(box.grown(most_steps * step_), [&](std::size_t column, std::size_t row) {
    const Box cell = cells_.box_of(column, row);
    const double gap = std::max({box.left - cell.right, cell.left - box.right,
                                 box.top - cell.bottom, cell.top - box.bottom});
    std::uint8_t& steps = steps_of_room_[row * cells_.columns() + column];
    // The hundredth of a step covers rounding.
    steps = static_cast<std::uint8_t>(std::clamp<double>(gap / step_ - 0.01, 0, steps));
  });
}

Terrain::Terrain(Level level) : level_(std::move(level)), edges_(edge_walls(level_)) {
  const double small_side = 1.75 * level_.tile;  // Room for a player and one tick of their motion.
  std::vector<Box> all_boxes;
  for (const ThingKind kind : values_of<ThingKind>) {
    if (info_of(kind).met_by == ThingInfo::MetBy::nothing) continue;
    const std::vector<Box> boxes = swept_boxes(kind, level_);
    indexes_.at(static_cast<std::size_t>(kind)) = BoxIndex(boxes, small_side);
    for (std::uint32_t index = 0; index < boxes.size(); ++index) all_.push_back({kind, index});
    all_boxes.insert(all_boxes.end(), boxes.begin(), boxes.end());
  }
  index_of_all_ = BoxIndex(all_boxes, 2 * level_.tile);

  std::vector<Box> edge_bounds;
  for (std::uint32_t slope = 0; slope < level_.slopes.size(); ++slope) {
    for (std::size_t edge = 0; edge < level_.slopes[slope].edge_count(); ++edge) {
      const auto [from, to] = level_.slopes[slope].edge(edge);
      slope_edges_.push_back({slope, static_cast<std::uint16_t>(edge)});
      edge_bounds.push_back(Box::between(from, to));
    }
  }
  slope_edge_index_ = BoxIndex(edge_bounds, small_side);
}

bool Terrain::is_top_ladder(std::uint32_t ladder) const {
  const Box box = level_.ladders[ladder].box();
  return !index(ThingKind::ladder)
              .any_meeting(Box::around({box.centre().x, box.top - 2 * skin}, {}));
}

bool Terrain::has_any_for_balls(const Box& area) const {
  static constexpr auto met_by_balls = [] {
    std::array<bool, values_of<ThingKind>.size()> met{};
    for (const ThingKind kind : values_of<ThingKind>) {
      met.at(static_cast<std::size_t>(kind)) =
          info_of(kind).met_by == ThingInfo::MetBy::player_and_balls;
    }
    return met;
  }();
  bool found = false;
  for_each_thing_meeting(area, [&](ThingKind kind, std::uint32_t, const Box&) {
    found |= met_by_balls[static_cast<std::size_t>(kind)];
  });
  return found;
}

const ClearanceGrid& Terrain::clearance() const {
  std::call_once(clearance_made_, [this] { clearance_.emplace(level_); });
  return *clearance_;
}

std::vector<Range> spans_of_slopes_on(const Box& box, const Terrain& terrain) {
  const double y = box.top - 1000 * skin;
  std::vector<Range> spans;
  terrain.index(ThingKind::slope)
      .for_each_meeting({box.left, y, box.right, y}, [&](std::uint32_t index, const Box&) {
        const Slope& slope = terrain.level().slopes[index];
        std::vector<double> crossings;
        for (std::size_t edge = 0; !slope.one_way && edge < slope.edge_count(); ++edge) {
          const auto [from, to] = slope.edge(edge);
          if ((from.y > y) == (to.y > y)) continue;
          crossings.push_back(
              blend(from.x, to.x, std::clamp((box.top - from.y) / (to.y - from.y), 0.0, 1.0)));
        }
        std::ranges::sort(crossings);
        for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
          if (crossings[at] < box.right && crossings[at + 1] > box.left) {
            spans.push_back({crossings[at], crossings[at + 1]});
          }
        }
      });
  return spans;
}

}  // namespace jumplab
