#include <cmath>
#include <string>

#include "window/scene/hud.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

template <typename Visit>
void for_each_multiple(double step, const Box& view, Axis axis, Visit&& visit) {
  const auto last = static_cast<std::int64_t>(std::floor(view.high(axis) / step));
  for (auto index = static_cast<std::int64_t>(std::ceil(view.low(axis) / step)); index <= last;
       ++index) {
    visit(static_cast<double>(index) * step);
  }
}

void draw_grid_line(Canvas& canvas, Axis axis, double at, Colour colour) {
  Vec2 from = canvas.visible().top_left();
  Vec2 to = canvas.visible().bottom_right();
  from[axis] = at;
  to[axis] = at + canvas.point();
  canvas.box(Box::between(from, to), {colour});
}

}  // namespace

void draw_pixel_grid(Canvas& canvas) {
  const double point = canvas.point();
  const Box view = canvas.visible();
  const Vec2 corner = view.top_left() + Vec2{2, hud_strip_height + 2} * point;
  const Box numbered{corner.x + 50 * point, corner.y + 30 * point, view.right, view.bottom};
  const double numbered_step = std::exp2(std::ceil(std::log2(std::max(70 * point, 1.0))));
  const TextStyle style{Font::mono, 11, palette::text_soft, palette::plate};

  for (const Axis axis : {Axis::x, Axis::y}) {
    if (6 * point <= 1) {
      for_each_multiple(1, view, axis, [&](double at) {
        draw_grid_line(canvas, axis, at, palette::text.faded(0.07));
      });
    }
    for_each_multiple(numbered_step, numbered, axis, [&](double at) {
      draw_grid_line(canvas, axis, at, palette::text.faded(0.13));
      Vec2 place = corner;
      place[axis] = at;
      canvas.text(std::to_string(std::llround(at)), place,
                  axis == Axis::x ? anchor::top : anchor::left, style);
    });
  }
}

}  // namespace jumplab
