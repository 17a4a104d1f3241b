#include "analysis/reach/region_paths.h"

#include <algorithm>
#include <utility>

namespace jumplab {

RegionPaths::RegionPaths(const Course& course)
    : regions_(&course.surfaces.regions()),
      far_(static_cast<int>(3.5 * course.tile / regions_->step())) {}

void RegionPaths::note_stand(std::uint32_t stand, Vec2 place) {
  const std::optional<Regions::Point> start = regions_->point_beside(place);
  if (!start) return;
  visits_[*start] = {0, *start, stand};
  std::vector<Regions::Point> front{*start};
  for (int steps = 1; steps <= far_; ++steps) {
    for (const Regions::Point point : std::exchange(front, {})) {
      for (const Regions::Point next : regions_->neighbours_of(point)) {
        if (!regions_->is_safe(next)) continue;
        Visit& visit = visits_.try_emplace(next, Visit{far_ + 1}).first->second;
        if (visit.steps <= steps) continue;
        visit = {steps, point, stand};
        front.push_back(next);
      }
    }
  }
  far_points_.insert(far_points_.end(), front.begin(), front.end());
}

std::optional<RegionPaths::Way> RegionPaths::take_next() {
  while (!far_points_.empty() && visits_.at(far_points_.back()).steps < far_) {
    far_points_.pop_back();
  }
  if (far_points_.empty()) return std::nullopt;
  Regions::Point point = far_points_.back();
  far_points_.pop_back();

  Way way{visits_.at(point).stand};
  for (Vec2 heading; visits_.at(point).steps > 0; point = visits_.at(point).from) {
    const Vec2 back =
        normalized(regions_->place_of(visits_.at(point).from) - regions_->place_of(point));
    if (std::exchange(heading, back) != back) way.corners.push_back(regions_->place_of(point));
  }
  way.corners.push_back(regions_->place_of(point));
  std::ranges::reverse(way.corners);
  return way;
}

bool walk_to(Vec2 place, SurfaceId surface, Walker& walker, SearchStepper& stepper) {
  constexpr double near_enough = 0.004;  // Less than a pit forgives.
  const Course& course = stepper.course();
  const WalkTuning& walk = course.stage.tuning.walk;
  const double dt = course.stage.dt;
  const Player& player = walker.solo.player;
  for (Ticks tick = 0; tick < 6 * course.second && walk.speed > 0; ++tick) {
    const Vec2 left = place - player.position;
    if (length(left) < near_enough && length(player.velocity) * dt < near_enough) return true;
    Vec2 stick = left / (walk.speed * dt);
    if (walk.model == WalkModel::smooth) {
      // No faster than they can brake from.
      const Vec2 wanted =
          capped(left / (3 * dt), std::min(walk.speed, std::sqrt(walk.accel * length(left))));
      stick = (wanted - player.velocity) / std::max(walk.accel * dt, skin);
    }
    stepper.change_input(walker, {capped(stick, 0.999)});
    stepper.step(walker);
    if (course.surfaces.under(walker.solo) != surface) return false;
  }
  return false;
}

}  // namespace jumplab
