#include "physics/collision/box_sweep.h"

#include <cmath>

namespace jumplab {
namespace {

Contact contact_with(const Obstacle& obstacle, const Box& box, Axis axis, double heading) {
  const Axis side = across(axis);
  Vec2 point;
  point[axis] = heading > 0 ? obstacle.box.low(axis) : obstacle.box.high(axis);
  point[side] = (std::max(box.low(side), obstacle.box.low(side)) +
                 std::min(box.high(side), obstacle.box.high(side))) /
                2;
  return {obstacle, point, along(axis, -heading)};
}

}  // namespace

std::optional<Contact> first_in_the_way(const Box& box, Axis axis, double distance,
                                        const Surroundings& around) {
  if (distance == 0) return std::nullopt;
  std::optional<Obstacle> first;
  double first_gap = std::abs(distance);
  around.for_each_meeting(box.swept(along(axis, distance)), [&](const Obstacle& obstacle) {
    if (obstacle.id.is_one_way() && (axis != Axis::y || distance < 0)) return;
    if (!box.overlaps_on(across(axis), obstacle.box)) return;
    const double gap = distance > 0 ? obstacle.box.low(axis) - box.high(axis)
                                    : box.low(axis) - obstacle.box.high(axis);
    if (gap < -skin) return;
    if (gap < first_gap || (first && gap == first_gap && obstacle.id < first->id)) {
      first = obstacle;
      first_gap = gap;
    }
  });
  if (!first) return std::nullopt;
  return contact_with(*first, box, axis, sign(distance));
}

std::optional<Contact> floor_under(const Box& box, const Surroundings& around) {
  return first_in_the_way(box, Axis::y, skin, around);
}

}  // namespace jumplab
