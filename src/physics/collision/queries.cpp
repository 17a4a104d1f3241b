#include "physics/collision/queries.h"

#include <tuple>

namespace jumplab {
namespace {

template <typename Shape>
std::optional<Obstacle> first_overlapped(const Shape& shape, const Box& bounds,
                                         const Surroundings& around) {
  std::optional<Obstacle> found;
  around.for_each_meeting(bounds, [&](const Obstacle& obstacle) {
    if (obstacle.overlaps(shape) && (!found || obstacle.id() < found->id())) found = obstacle;
  });
  return found;
}

}  // namespace

std::optional<Contact> first_in_the_way(const Box& box, Axis axis, double distance,
                                        const Surroundings& around) {
  if (distance == 0) return std::nullopt;
  const double heading = sign(distance);
  std::optional<Obstacle> first;
  double first_gap = std::abs(distance);
  const Rules& rules = around.rules();
  around.for_each_meeting(box.swept(along(axis, distance)), [&](const Obstacle& obstacle) {
    const std::optional<double> gap = obstacle.gap_from(box, axis, heading);
    if (!gap) return;
    const bool wins_tie = first && obstacle.id() < first->id();
    if (wins_tie ? !rules.less(first_gap, *gap) : *gap < first_gap - (first ? rules.tie : 0)) {
      first = obstacle;
      first_gap = *gap;
    }
  });
  return first ? std::optional(first->contact_with(box, axis, heading)) : std::nullopt;
}

std::optional<CircleHit> first_in_the_way(const Circle& circle, Vec2 motion,
                                          const Surroundings& around) {
  // Faces win ties, so that the corner hidden in a seam never gives the normal.
  const auto order = [](const CircleHit& hit) {
    return std::tie(hit.fraction, hit.on_corner, hit.contact.id);
  };
  std::optional<CircleHit> first;
  around.for_each_meeting(circle.bounds().swept(motion), [&](const Obstacle& obstacle) {
    const auto hit = obstacle.sweep(circle, motion);
    if (hit && (!first || order(*hit) < order(*first))) first = hit;
  });
  return first;
}

std::optional<Obstacle> overlapped_by(const Box& box, const Surroundings& around) {
  return first_overlapped(box, box, around);
}

std::optional<Obstacle> overlapped_by(const Circle& circle, const Surroundings& around) {
  return first_overlapped(circle, circle.bounds(), around);
}

}  // namespace jumplab
