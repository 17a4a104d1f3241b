#include "physics/player/slopes.h"

#include <cmath>

#include "physics/collision/queries.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// Only a head that is partly past the corner has clipped it.
void explain_miss(const PlayerTick& tick, const Contact& ceiling, double nudge) {
  if (const auto shift = way_around(tick, ceiling, Axis::y, tick.player.facing.x,
                                    tick.body().width() - 2 * skin)) {
    tick.observer->add(
        {PressDiagnosis::Kind::missed_nudge, std::abs(*shift) - nudge, tick.player.position});
  }
}

// A curve drawn with many short edges takes a leg for each. The rest of a longer move is dropped.
constexpr int most_legs = 256;

bool step_down_a_lip(PlayerTick& tick) {
  const std::optional<Contact> floor =
      first_in_the_way(tick.box(), Axis::y, tick.stage.lip(), tick.around);
  return floor && tick.stage.is_floor(floor->normal) && tick.sweep(Axis::y, tick.stage.lip());
}

bool step_up_a_lip(PlayerTick& tick, const Contact& wall) {
  const std::optional<double> shift =
      wall.normal.y == 0 ? way_around(tick, wall, Axis::x, -1, tick.stage.lip()) : std::nullopt;
  if (!shift || *shift >= 0) return false;
  tick.sweep(Axis::y, *shift);
  return true;
}

std::optional<Leg> next_leg(PlayerTick& tick, double heading, Footing footing) {
  const std::optional<Leg> leg = leg_ahead(tick.box(), heading, tick.around);
  if (footing == Footing::in_the_air) return leg && leg->motion(heading).y < 0 ? leg : std::nullopt;
  return leg || !step_down_a_lip(tick) ? leg : leg_ahead(tick.box(), heading, tick.around);
}

// Goes on along a roof that comes down ahead, and takes that from `left`. Returns whether it got
// anywhere.
bool duck_under(PlayerTick& tick, Contact roof, double heading, double& left) {
  const double before = left;
  for (int count = 0; count < most_glances && tick.stage.is_floor({roof.normal.x, -roof.normal.y});
       ++count) {
    const Box edge = tick.around.obstacle(roof.id).bounds();
    const double to_its_end =
        heading > 0 ? edge.right - tick.box().right : tick.box().left - edge.left;
    const double run = std::clamp(to_its_end, 0.0, left);
    const std::optional<Hit> hit = tick.slide(Leg{roof.normal}.motion(heading * run));
    left -= hit ? run * hit->fraction : run;
    if (!hit) break;
    roof = hit->contact;
  }
  return before - left > skin;
}

Vec2 without_part_into(Vec2 normal, Vec2 v) {
  return v - normal * std::min(dot(v, normal), 0.0);
}

}  // namespace

// A ceiling or a wall may be many boxes, so it goes on until nothing is ahead.
std::optional<double> way_around_one_side(const PlayerTick& tick, const Box& box,
                                          const Contact& obstacle, Axis axis, double heading,
                                          double most) {
  const Axis side = across(axis);
  const double onward = -sign(obstacle.normal[axis]) * skin;
  // A floor that goes on up from a corner is not in the way.
  const bool climbs = axis == Axis::x && tick.stage.view() == View::side;
  double shift = 0;
  for (std::optional<Contact> ahead = obstacle; ahead;) {
    const Obstacle it = tick.around.obstacle(ahead->id);
    const double past =
        climbs ? it.move_clear_of(box, side, heading) : it.move_past(box, side, heading);
    if (std::abs(past) > most + skin || (climbs && past == shift)) return std::nullopt;
    shift = past;
    const Box there = box.moved(along(side, shift));
    ahead = climbs ? wall_in_the_way(there, onward, tick.around)
                   : first_in_the_way(there, axis, onward, tick.around);
  }
  if (first_in_the_way(box, side, shift - heading * skin, tick.around)) return std::nullopt;
  return shift;
}

std::optional<double> way_around(const PlayerTick& tick, const Contact& obstacle, Axis axis,
                                 double preferred, double most) {
  const auto first = way_around_one_side(tick, tick.box(), obstacle, axis, preferred, most);
  const auto other = way_around_one_side(tick, tick.box(), obstacle, axis, -preferred, most);
  return other && (!first || tick.rules().less(std::abs(*other), std::abs(*first))) ? other : first;
}

bool nudge_around_corner(PlayerTick& tick, const Contact& ceiling) {
  const double nudge = tick.tuning().jump.corner_nudge;
  const std::optional<double> shift =
      way_around(tick, ceiling, Axis::y, tick.player.facing.x, nudge);
  if (!shift) {
    if (tick.observer != nullptr && nudge > 0) explain_miss(tick, ceiling, nudge);
    return false;
  }

  tick.sweep(Axis::x, *shift);
  tick.outcome.events.add(Event::corner_nudge);
  if (tick.observer != nullptr) {
    tick.observer->add(
        {PressDiagnosis::Kind::saved_by_nudge, std::abs(*shift), tick.player.position});
  }
  return true;
}

bool nudge_past_wall(PlayerTick& tick, const Contact& wall) {
  const double nudge = tick.tuning().jump.side_nudge;
  const std::optional<double> shift =
      nudge > 0 && wall.normal.y == 0 ? way_around(tick, wall, Axis::x, -1, nudge) : std::nullopt;
  if (!shift) return false;
  tick.sweep(Axis::y, *shift);
  tick.outcome.events.add(Event::side_nudge);
  return true;
}

// The ground is followed edge by edge, so there is no snap distance to fall short at speed, and
// none to pull the player off a ledge.
std::optional<Contact> sweep_across(PlayerTick& tick, double distance, Footing footing) {
  if (!is_near_a_slope(tick, {distance, 0})) return tick.sweep(Axis::x, distance);

  const double heading = sign(distance);
  double left = std::abs(distance);
  for (int count = 0; count < most_legs && left > 0; ++count) {
    const std::optional<Leg> found = next_leg(tick, heading, footing);
    if (!found) footing = Footing::in_the_air;
    const Leg leg = found.value_or(Leg{{0, -1}, left});
    const double run = std::min(leg.run, left);

    const std::optional<Hit> hit = tick.slide(leg.motion(heading * run));
    left -= hit ? run * hit->fraction : run;
    if (!hit || tick.stage.is_floor(hit->contact.normal)) continue;
    if (footing == Footing::in_the_air && duck_under(tick, hit->contact, heading, left)) {
      continue;
    }
    if (footing == Footing::in_the_air || !step_up_a_lip(tick, hit->contact)) return hit->contact;
  }
  if (footing == Footing::keeps_to_the_ground && !floor_under(tick.box(), tick.around)) {
    step_down_a_lip(tick);
  }
  return std::nullopt;
}

std::optional<Contact> sweep_vertically(PlayerTick& tick, double distance) {
  if (tick.stage.level().slopes.empty()) return tick.sweep(Axis::y, distance);
  const auto ends_it = [&](const Contact& met) {
    return tick.stage.is_floor({met.normal.x, met.normal.y * sign(distance)});
  };
  const double target = tick.player.position.y + distance;
  std::optional<Contact> face = tick.sweep(Axis::y, distance);
  if (!face || ends_it(*face)) return face;

  const double side = face->normal.x;
  double left = target - tick.player.position.y;
  for (int count = 0; count < most_glances; ++count) {
    const std::optional<Hit> hit = tick.slide(without_part_into(face->normal, {0, left}));
    if (!hit) break;
    face = hit->contact;
    if (ends_it(*face)) return face;
    if (face->normal.x * side <= 0) return Contact{face->id, face->point, {0, -sign(distance)}};
    left *= 1 - hit->fraction;
  }
  return std::nullopt;
}

// Each wall is set against the move as it was wanted, so it does not matter which of two is met
// first. A move that neither lets go on is in a corner.
void slide_along_walls(PlayerTick& tick, Vec2 motion) {
  constexpr int stalls_in_a_corner = 3;

  const Vec2 velocity = tick.player.velocity;
  Vec2 wanted = motion;
  int stalls = 0;
  for (int count = 0; count < most_glances && stalls < stalls_in_a_corner; ++count) {
    const std::optional<Hit> hit = tick.slide(motion);
    if (!hit) return;
    stalls = hit->fraction * length(motion) <= skin ? stalls + 1 : 1;
    wanted = wanted * (1 - hit->fraction);
    motion = without_part_into(hit->contact.normal, wanted);
    tick.player.velocity = without_part_into(hit->contact.normal, velocity);
  }
  tick.player.velocity = {};
}

}  // namespace jumplab
