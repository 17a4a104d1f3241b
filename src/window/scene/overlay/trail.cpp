#include <cmath>

#include "window/scene/hud.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

constexpr Colour ruler = palette::trail.faded(0.45);

void draw_span(Canvas& canvas, Vec2 from, Vec2 to) {
  canvas.line(from, to, ruler, 1);
  canvas.dot(from, 2.5, {palette::trail});
  canvas.dot(to, 2.5, {palette::trail});
}

void draw_hop(Canvas& canvas, const Leap& leap, const Moment& moment) {
  const double distance = length(leap.end - leap.takeoff);
  if (!leap.landed || distance < 0.5) return;
  draw_span(canvas, leap.takeoff, leap.end);
  canvas.tag("↔ " + length_text(distance, moment),
             (leap.takeoff + leap.end) / 2 + Vec2{0, moment.level().tile / 2}, anchor::top,
             overlay_tag_in(palette::trail));
}

void draw_jump(Canvas& canvas, const Leap& leap, const Moment& moment) {
  if (!leap.landed && leap.end.y <= leap.apex.y) return;
  draw_span(canvas, {leap.apex.x, leap.takeoff.y}, leap.apex);

  // The figures stand on the side that the player came from.
  const bool leftward = leap.end.x <= leap.apex.x;
  const Vec2 at = leap.apex + Vec2{leftward ? 14.0 : -14.0, -10} * canvas.point();
  const Vec2 side = leftward ? anchor::left : anchor::right;
  canvas.tag("↑ " + length_text(leap.height(), moment), at, side, overlay_tag_in(palette::trail));

  const double distance = std::abs(leap.end.x - leap.takeoff.x);
  if (!leap.landed || distance < 0.5) return;
  draw_span(canvas, leap.takeoff, {leap.end.x, leap.takeoff.y});
  canvas.tag("↔ " + length_text(distance, moment), at - Vec2{0, 21 * canvas.point()}, side,
             overlay_tag_in(palette::trail));
}

}  // namespace

void draw_trail(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  constexpr double newest_shown = -1e-6;  // The last tick is still ahead of a blended picture.
  for (const RecentPast::TrailPoint& step : past.trail()) {
    const double age = (moment.time() - step.time) / RecentPast::trail_seconds;
    if (age >= newest_shown) {
      canvas.dot(step.position, 1.8, {palette::trail.faded(0.9 * (1 - age))});
    }
  }
  if (!past.last_leap()) return;
  const Level& level = moment.level();
  (level.view == View::side ? draw_jump : draw_hop)(canvas, *past.last_leap(), moment);
}

}  // namespace jumplab
