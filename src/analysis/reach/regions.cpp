#include <cmath>
#include <utility>

#include "analysis/reach/surfaces.h"
#include "physics/collision/queries.h"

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

Vec2 Regions::place_of(Point point) const {
  const std::size_t row = point / columns_;
  return Vec2{static_cast<double>(point % columns_), static_cast<double>(row)} * step_;
}

std::optional<SurfaceId> Regions::at(Vec2 point) const {
  const std::optional<Point> beside = point_beside(point);
  return beside ? std::optional<SurfaceId>(labels_[*beside] - 1) : std::nullopt;
}

std::optional<Regions::Point> Regions::point_beside(Vec2 point) const {
  if (labels_.empty() || point.x < 0 || point.y < 0) return std::nullopt;
  const auto column = static_cast<std::size_t>(point.x / step_);
  const std::size_t corner = static_cast<std::size_t>(point.y / step_) * columns_ + column;
  if (column + 1 >= columns_ || corner + columns_ + 1 >= labels_.size()) return std::nullopt;
  for (const std::size_t index : {corner, corner + 1, corner + columns_, corner + columns_ + 1}) {
    if (labels_[index] != 0) return index;
  }
  return std::nullopt;
}

void Regions::flood(std::size_t first, std::uint32_t label) {
  std::vector<std::size_t> front{first};
  labels_[first] = label;
  while (!front.empty()) {
    for (const std::size_t index : std::exchange(front, {})) {
      for (const std::size_t next : neighbours_of(index)) {
        if (labels_[next] != unlabelled) continue;
        labels_[next] = label;
        front.push_back(next);
      }
    }
  }
}

}  // namespace jumplab
