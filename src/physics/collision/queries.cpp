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
  return found || !around.may_meet(ThingKind::slope, bounds) ? found
                                                             : around.slope_around(bounds.centre());
}

template <typename Shape>
std::optional<Hit> first_hit(const Shape& shape, const Box& bounds, Vec2 motion,
                             const Surroundings& around) {
  // Faces win ties, so that the corner hidden in a seam never gives the normal.
  const auto order = [](const Hit& hit) {
    return std::tie(hit.fraction, hit.on_corner, hit.contact.id);
  };
  std::optional<Hit> first;
  around.for_each_meeting(bounds.swept(motion), [&](const Obstacle& obstacle) {
    const auto hit = obstacle.sweep(shape, motion);
    if (hit && (!first || order(*hit) < order(*first))) first = hit;
  });
  return first;
}

}  // namespace

[[gnu::noinline]] std::optional<Contact> first_in_the_way(const Box& box, Axis axis,
                                                          double distance,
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

std::optional<Hit> first_in_the_way(const Box& box, Vec2 motion, const Surroundings& around) {
  return first_hit(box, box, motion, around);
}

std::optional<Hit> first_in_the_way(const Circle& circle, Vec2 motion, const Surroundings& around) {
  return first_hit(circle, circle.bounds(), motion, around);
}

std::optional<Leg> leg_ahead(const Box& box, double heading, const Surroundings& around) {
  const auto order = [&](const Leg& leg) { return std::pair(leg.motion(heading).y, -leg.run); };
  std::optional<Leg> highest;
  around.for_each_meeting(box.grown(2 * skin), [&](const Obstacle& obstacle) {
    const std::optional<Leg> leg = obstacle.leg_under(box, heading);
    if (leg && around.stage().is_floor(leg->normal) &&
        (!highest || order(*leg) < order(*highest))) {
      highest = leg;
    }
  });
  return highest;
}

std::optional<Contact> wall_in_the_way(const Box& box, double distance,
                                       const Surroundings& around) {
  const std::optional<Contact> met = first_in_the_way(box, Axis::x, distance, around);
  const bool is_wall = met && !around.stage().is_floor({met->normal.x, -std::abs(met->normal.y)});
  return is_wall ? met : std::nullopt;
}

[[gnu::noinline]] std::optional<Obstacle> overlapped_by(const Box& box,
                                                        const Surroundings& around) {
  return first_overlapped(box, box, around);
}

std::optional<Obstacle> overlapped_by(const Circle& circle, const Surroundings& around) {
  return first_overlapped(circle, circle.bounds(), around);
}

}  // namespace jumplab
