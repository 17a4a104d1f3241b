#include <cmath>

#include "window/scene/looks.h"
#include "window/scene/scenery/colours.h"
#include "window/scene/scenery/scenery.h"

namespace jumplab {
namespace {

// One line a tile, so that heights and gaps can be counted.
void draw_grid(Canvas& canvas, const Box& area, double tile) {
  if (tile < 6 * canvas.point()) return;
  for (const Axis axis : {Axis::x, Axis::y}) {
    const auto first = static_cast<std::int64_t>(std::floor(area.low(axis) / tile)) + 1;
    const auto end = static_cast<std::int64_t>(std::ceil(area.high(axis) / tile));
    for (std::int64_t line = first; line < end; ++line) {
      Vec2 from = area.top_left();
      Vec2 to = area.bottom_right();
      from[axis] = static_cast<double>(line) * tile;
      to[axis] = from[axis] + canvas.point();
      canvas.box(Box::between(from, to), {palette::grid});
    }
  }
}

void draw_ground(Canvas& canvas, const Moment& moment) {
  const Level& level = moment.level();
  Box space = level.bounds();
  if (level.view == View::side) space.top = std::min(canvas.visible().top, 0.0);
  space = space.cut_to(canvas.visible());
  const bool plain = level.scenery == Scenery::lab;
  if (!plain && level.view == View::side) return draw_distance(canvas, moment);
  canvas.box(canvas.visible(), {palette::backdrop});
  canvas.box(space, {level.view == View::top ? colours_of(level).floor : palette::background});
  plain ? draw_grid(canvas, space, level.tile) : draw_paving(canvas, moment);
}

// Signs are sized with the level, so they keep clear of what is around. Where that would be too
// small to read, they fade instead.
void draw_signs(Canvas& canvas, const Moment& moment) {
  const double fitting_size = moment.sized(12.5) / canvas.point();
  const double size = std::clamp(std::round(fitting_size), 11.0, 20.0);
  const double opacity = 3 * fitting_size / size - 1.2;
  TextStyle style{
      .size = size, .colour = palette::text_soft.faded(opacity), .wrap_width = size * 22};
  if (moment.level().scenery != Scenery::lab) {
    style.colour = palette::text.faded(opacity);
    style.plate = palette::plate.faded(opacity);
  }
  const Box near_view = canvas.visible().grown(style.wrap_width * canvas.point());
  for (const Sign& sign : moment.level().signs) {
    if (near_view.contains(sign.at)) {
      canvas.text(moment.with_controls_named(sign.text), sign.at, anchor::centre, style);
    }
  }
}

}  // namespace

void draw_level(Canvas& canvas, const Moment& moment) {
  const bool side_view = moment.level().view == View::side;
  const bool dressed = moment.level().scenery != Scenery::lab;
  draw_ground(canvas, moment);
  // From above, walls stand over the pits. From the side, a sinkhole is cut into the floor.
  if (!side_view) draw_pits(canvas, moment);
  if (dressed) side_view ? draw_plants(canvas, moment) : draw_wall_shadows(canvas, moment);
  if (side_view) draw_ladders(canvas, moment);
  draw_one_ways(canvas, moment);
  draw_movers(canvas, moment);
  draw_solids(canvas, moment);
  if (dressed) draw_stonework(canvas, moment);
  draw_slopes(canvas, moment);
  if (side_view) draw_pits(canvas, moment);
  draw_zones(canvas, moment);
  draw_springs(canvas, moment);
  draw_triggers(canvas, moment);
  draw_signs(canvas, moment);
}

}  // namespace jumplab
