#include <cmath>

#include "physics/collision/queries.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// How far to go, `heading` left or right, until nothing is overhead. A ceiling may be many boxes.
std::optional<double> way_around(const PlayerTick& tick, const Contact& ceiling, double heading,
                                 double most) {
  const Box box = tick.box();
  double shift = 0;
  for (std::optional<Contact> overhead = ceiling; overhead;
       overhead = first_in_the_way(box.moved({shift, 0}), Axis::y, -skin, tick.around)) {
    shift = tick.around.obstacle(overhead->id).move_past(box, Axis::x, heading);
    if (std::abs(shift) > most + skin) return std::nullopt;
  }
  if (first_in_the_way(box, Axis::x, shift - heading * skin, tick.around)) return std::nullopt;
  return shift;
}

std::optional<double> shortest_way_around(const PlayerTick& tick, const Contact& ceiling,
                                          double most) {
  const double facing = tick.player.facing.x;
  const std::optional<double> forward = way_around(tick, ceiling, facing, most);
  const std::optional<double> backward = way_around(tick, ceiling, -facing, most);
  const bool back =
      backward && (!forward || tick.rules().less(std::abs(*backward), std::abs(*forward)));
  return back ? backward : forward;
}

// Only a head that is partly past the corner has clipped it.
void explain_miss(const PlayerTick& tick, const Contact& ceiling, double nudge) {
  if (const auto shift = shortest_way_around(tick, ceiling, tick.stage.body.width() - 2 * skin)) {
    tick.observer->add(
        {PressDiagnosis::Kind::missed_nudge, std::abs(*shift) - nudge, tick.player.position});
  }
}

}  // namespace

bool nudge_around_corner(PlayerTick& tick, const Contact& ceiling) {
  const double nudge = tick.tuning().jump.corner_nudge;
  const std::optional<double> shift = shortest_way_around(tick, ceiling, nudge);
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

}  // namespace jumplab
