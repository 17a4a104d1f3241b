#include "physics/level/mover.h"

namespace jumplab {
namespace {

// How much of the path is behind it, after so many periods.
double share_gone(double turns, Ease ease, bool loop) {
  const double part = turns - std::floor(turns);
  if (ease == Ease::sine) return (1 - cos_of_turns(loop ? part / 2 : turns)) / 2;
  return loop ? part : 1 - std::abs(1 - 2 * part);
}

// By length, so that the speed does not change at a stop.
Vec2 offset_along(std::span<const Vec2> stops, bool loop, double share) {
  double whole = loop ? length(stops.back()) : 0;
  Vec2 from;
  for (const Vec2 to : stops) {
    whole += length(to - from);
    from = to;
  }

  double left = share * whole;
  from = {};
  for (std::size_t index = 0; index < stops.size() + (loop ? 1 : 0); ++index) {
    const Vec2 to = index < stops.size() ? stops[index] : Vec2{};
    const double leg = length(to - from);
    if (left < leg) return blend(from, to, left / leg);
    left -= leg;
    from = to;
  }
  return from;
}

}  // namespace

Box Mover::box_at(double time) const {
  const double share = share_gone(time / period + phase, ease, loop);
  return rect.box().moved(path.empty() && !loop ? travel * share
                                                : offset_along(stops(), loop, share));
}

Box Mover::path_bounds() const {
  Box bounds = rect.box();
  for (const Vec2 stop : stops()) bounds = bounds.joined(rect.box().moved(stop));
  return bounds;
}

}  // namespace jumplab
