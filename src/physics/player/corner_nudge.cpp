#include <cmath>

#include "physics/collision/queries.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

// How far to go, `heading` left or right, until nothing is overhead. A ceiling may be many boxes.
std::optional<double> way_around(const PlayerTick& tick, const Contact& ceiling, double heading) {
  const Box box = tick.box();
  double shift = 0;
  for (std::optional<Contact> overhead = ceiling; overhead;
       overhead = first_in_the_way(box.moved({shift, 0}), Axis::y, -skin, tick.around)) {
    shift = tick.around.obstacle(overhead->id).move_past(box, Axis::x, heading);
    if (std::abs(shift) > tick.tuning().jump.corner_nudge + skin) return std::nullopt;
  }
  if (first_in_the_way(box, Axis::x, shift - heading * skin, tick.around)) return std::nullopt;
  return shift;
}

}  // namespace

bool nudge_around_corner(PlayerTick& tick, const Contact& ceiling) {
  const double facing = tick.player.facing.x;
  std::optional<double> shift = way_around(tick, ceiling, facing);
  const std::optional<double> backward = way_around(tick, ceiling, -facing);
  if (backward && (!shift || tick.rules().less(std::abs(*backward), std::abs(*shift)))) {
    shift = backward;
  }
  if (!shift) return false;
  tick.sweep(Axis::x, *shift);
  tick.outcome.events.add(Event::corner_nudge);
  if (tick.observer != nullptr) {
    tick.observer->add(
        {PressDiagnosis::Kind::saved_by_nudge, std::abs(*shift), tick.player.position});
  }
  return true;
}

}  // namespace jumplab
