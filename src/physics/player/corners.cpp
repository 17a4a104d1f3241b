#include "physics/player/corners.h"

#include <cmath>

#include "physics/collision/queries.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// How far to go one way until nothing is ahead. A ceiling or a wall may be many boxes.
std::optional<double> way_around_one_side(const PlayerTick& tick, const Contact& obstacle,
                                          Axis axis, double heading, double most) {
  const Box box = tick.box();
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

// Only a head that is partly past the corner has clipped it.
void explain_miss(const PlayerTick& tick, const Contact& ceiling, double nudge) {
  if (const auto shift = way_around(tick, ceiling, Axis::y, tick.player.facing.x,
                                    tick.body().width() - 2 * skin)) {
    tick.observer->add(
        {PressDiagnosis::Kind::missed_nudge, std::abs(*shift) - nudge, tick.player.position});
  }
}

}  // namespace

std::optional<double> way_around(const PlayerTick& tick, const Contact& obstacle, Axis axis,
                                 double preferred, double most) {
  const std::optional<double> first = way_around_one_side(tick, obstacle, axis, preferred, most);
  const std::optional<double> other = way_around_one_side(tick, obstacle, axis, -preferred, most);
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

}  // namespace jumplab
