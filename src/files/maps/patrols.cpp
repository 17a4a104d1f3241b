#include "files/maps/patrols.h"

#include "physics/collision/queries.h"

namespace jumplab {
namespace {

constexpr double farthest = 64;  // Tiles.

// Sprites are often placed a little into the floor, or above it.
std::optional<Box> set_down(const Box& box, const Surroundings& around) {
  const double tile = around.level().tile;
  const Box upper{box.centre().x - skin * 10, box.top, box.centre().x + skin * 10, box.centre().y};
  const auto floor = first_in_the_way(upper, Axis::y, box.height() / 2 + tile, around);
  return floor ? std::optional(box.moved({0, floor->point.y - box.bottom})) : std::nullopt;
}

double room_toward(const Box& box, Axis axis, double heading, const Surroundings& around,
                   std::span<const Box> stops) {
  const Box level = around.level().bounds();
  const double front = heading > 0 ? box.high(axis) : box.low(axis);
  double room = std::clamp(((heading > 0 ? level.high(axis) : level.low(axis)) - front) * heading,
                           0.0, farthest * around.level().tile);
  const Vec2 inset = along(across(axis), box.size()[across(axis)] / 16);
  const Box slim = Box::between(box.top_left() + inset, box.bottom_right() - inset);
  // From its middle, in case it starts a little inside a wall.
  const Box core = Box::around(slim.centre(), along(across(axis), slim.size()[across(axis)] / 2));
  if (const auto wall =
          first_in_the_way(core, axis, heading * (room + box.size()[axis] / 2), around)) {
    room = (wall->point[axis] - front) * heading;
  }
  for (const Box& stop : stops) {
    const double gap = ((heading > 0 ? stop.low(axis) : stop.high(axis)) - front) * heading;
    if (gap > -box.size()[axis] / 2 && stop.meets(box.swept(along(axis, heading * room)))) {
      room = std::min(room, gap);
    }
  }
  return std::max(room, 0.0);
}

// How far it goes before its front would leave the floor, or meet a hazard.
double floor_toward(const Box& box, double heading, double most, const Surroundings& around) {
  const double step = around.level().tile / 16;
  const double front = heading > 0 ? box.right : box.left;
  int steps = 0;
  for (; (steps + 1) * step <= most + skin; ++steps) {
    const double x = front + heading * (steps + 0.5) * step;
    const Box toe{x - step / 4, box.bottom - step, x + step / 4, box.bottom};
    if (!floor_under(toe, around) || around.terrain().index(ThingKind::hazard).any_meeting(toe)) {
      return steps * step;
    }
  }
  return most;
}

}  // namespace

bool send_on_patrol(Mover& mover, Patrol patrol, double speed, const Stage& stage,
                    std::span<const Box> stops) {
  const Surroundings around = Surroundings(stage).without_movers();
  const bool walks = patrol == Patrol::floor && stage.view() == View::side;
  const std::optional<Box> box = walks ? set_down(mover.rect.box(), around) : mover.rect.box();
  mover.travel = {};
  if (!box || patrol == Patrol::still) return false;

  const Axis axis = patrol == Patrol::up ? Axis::y : Axis::x;
  const auto room = [&](double heading) {
    const double most = room_toward(*box, axis, heading, around, stops);
    return walks ? floor_toward(*box, heading, most, around) : most;
  };
  const double back = room(-1);
  const double whole = back + room(1);
  if (whole < stage.lip()) return false;
  mover.rect = clean_rect(box->moved(along(axis, -back)));
  mover.travel = without_noise(along(axis, whole));
  mover.ease = Ease::linear;
  mover.period = std::clamp(without_noise(2 * whole / speed), 0.01, 1e6);
  mover.phase = without_noise(back / whole / 2);
  return true;
}

}  // namespace jumplab
