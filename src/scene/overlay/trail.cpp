#include <cmath>

#include "scene/overlay/overlay.h"
#include "scene/units_text.h"

namespace jumplab {
namespace {

constexpr Colour ruler = palette::trail.faded(0.45);

// `side` is where the text goes: -1 for the left, 1 for the right.
void draw_height(Canvas& canvas, const Leap& leap, double side, double tile) {
  const Vec2 serif{5 * canvas.point(), 0};
  canvas.line({leap.apex.x, leap.takeoff.y}, leap.apex, ruler, 1);
  canvas.line(leap.apex - serif, leap.apex + serif, palette::trail, 1.5);
  canvas.tag("↑ " + length_text(leap.height(), tile), leap.apex + serif * (2 * side),
             side < 0 ? anchor::right : anchor::left, overlay_tag_in(palette::trail));
}

void draw_distance(Canvas& canvas, Vec2 from, Vec2 to, double tile, double drop) {
  if (length(to - from) < 0.5) return;
  canvas.line(from, to, ruler, 1);
  canvas.dot(from, 2.5, {palette::trail});
  canvas.dot(to, 2.5, {palette::trail});
  canvas.tag("↔ " + length_text(length(to - from), tile),
             (from + to) / 2 + Vec2{0, drop + 5 * canvas.point()}, anchor::top,
             overlay_tag_in(palette::trail));
}

void draw_leap(Canvas& canvas, const Moment& moment, const Leap& leap) {
  const double tile = moment.level().tile;
  if (moment.level().view == View::top) {
    if (leap.landed)
      draw_distance(canvas, leap.takeoff, leap.end, tile, moment.stage().body.bottom);
    return;
  }
  const bool past_apex = leap.landed || leap.end.y > leap.apex.y;
  if (past_apex) draw_height(canvas, leap, leap.end.x > leap.apex.x ? -1 : 1, tile);
  if (leap.landed) draw_distance(canvas, leap.takeoff, {leap.end.x, leap.takeoff.y}, tile, 0);
}

}  // namespace

void draw_trail(Canvas& canvas, const Moment& moment, const RecentPast& past) {
  constexpr double newest_shown = -1e-6;  // The last tick is still ahead of a blended picture.
  for (const RecentPast::Footstep& step : past.trail()) {
    const double age = (moment.time() - step.time) / RecentPast::trail_seconds;
    if (age >= newest_shown)
      canvas.dot(step.position, 1.8, {palette::trail.faded(0.9 * (1 - age))});
  }
  if (past.last_leap()) draw_leap(canvas, moment, *past.last_leap());
}

}  // namespace jumplab
