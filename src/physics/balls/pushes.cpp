#include "physics/balls/pushes.h"

#include "physics/balls/flight.h"
#include "physics/collision/circle_sweep.h"

namespace jumplab {
namespace {

struct Penetration {
  Contact contact;
  double depth = 0;
};

// Out through the nearest face or corner, for a ball that was inside before the tick.
Penetration shortest_way_out(const Circle& circle, const Obstacle& obstacle) {
  const Box& box = obstacle.box;
  const Vec2 nearest = box.nearest_to(circle.centre);
  if (nearest != circle.centre) {
    const Vec2 offset = circle.centre - nearest;
    return {{obstacle, nearest, normalized(offset)}, circle.radius - length(offset)};
  }
  const Vec2 offset = circle.centre - box.centre();
  const Vec2 room = box.size() / 2 - Vec2{std::abs(offset.x), std::abs(offset.y)};
  const Axis axis = room.x < room.y ? Axis::x : Axis::y;
  const Vec2 normal = along(axis, offset[axis] > 0 ? 1 : -1);
  return {{obstacle, circle.centre + normal * room[axis], normal}, circle.radius + room[axis]};
}

std::optional<Penetration> penetration_by(const Obstacle& obstacle, const Circle& circle) {
  const Obstacle before{obstacle.id, obstacle.box_before()};
  if (const auto hit = sweep_circle(circle, Vec2{} - obstacle.shift, before)) {
    return Penetration{{obstacle, hit->point + obstacle.shift, hit->normal},
                       dot(obstacle.shift, hit->normal) * (1 - hit->fraction)};
  }
  if (obstacle.id.is_one_way() || !circle.overlaps(obstacle.box)) return std::nullopt;
  return shortest_way_out(circle, obstacle);
}

void take(const Penetration& penetration, Ball& ball, const Stage& stage,
          const Surroundings& around, std::vector<Contact>& impacts) {
  const Vec2 motion = penetration.contact.normal * penetration.depth;
  const auto blocked =
      first_in_the_way(ball.circle(), motion, around.without(penetration.contact.obstacle.id));
  ball.position += motion * (blocked ? blocked->hit.fraction : 1);
  // A pinned ball would gain speed with every tick.
  if (!blocked && rebound(ball, penetration.contact, stage)) impacts.push_back(penetration.contact);
}

}  // namespace

void take_pushes(Ball& ball, const Stage& stage, const Surroundings& around,
                 std::vector<Contact>& impacts) {
  std::optional<Penetration> first;
  around.for_each_mover_near(ball.circle().bounds(), [&](const Obstacle& mover) {
    if (around.is_deck(mover.id) || (first && first->contact.obstacle.id < mover.id)) return;
    if (const auto penetration = penetration_by(mover, ball.circle())) first = penetration;
  });
  if (first) take(*first, ball, stage, around, impacts);

  if (!around.player()) return;
  if (const auto penetration = penetration_by(*around.player(), ball.circle())) {
    take(*penetration, ball, stage, around, impacts);
  }
}

}  // namespace jumplab
