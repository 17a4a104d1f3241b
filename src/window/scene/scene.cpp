#include "window/scene/scene.h"

#include <cmath>
#include <string>

#include "window/scene/effects.h"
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

// For a zoomed view: a line for each level pixel once there is room, and coordinates along the
// top and the left.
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
        draw_grid_line(canvas, view, axis, at, palette::text.faded(0.07));
      });
    }
    for_each_multiple(numbered_step, numbered, axis, [&](double at) {
      draw_grid_line(canvas, view, axis, at, palette::text.faded(0.13));
      Vec2 place = corner;
      place[axis] = at;
      canvas.text(std::to_string(std::llround(at)), place,
                  axis == Axis::x ? anchor::top : anchor::left, style);
    });
  }
}

}  // namespace

Box Viewport::frame() const {
  if (!has_strips) return area;
  const Vec2 margin = Vec2{8, hud_strip_height + 4} * ui_scale;
  const Vec2 half_size = area.size() / 2 - margin;
  return Box::around(area.centre(), {std::max(half_size.x, 1.0), std::max(half_size.y, 1.0)});
}

void build_editor_scene(Scene& scene, const Moment& moment,
                        const std::function<void(Canvas&)>& marks, const Viewport& viewport,
                        const Projection& projection) {
  scene.start(viewport.area);
  Canvas level(scene, projection, viewport.ui_scale);
  draw_level(level, moment);
  draw_balls(level, moment);
  draw_player(level, moment);
  level = canvas_for_marks(level, moment);
  marks(level);
}

void build_scene(Scene& scene, const SceneSource& source, const Viewport& viewport,
                 const Projection& projection) {
  const Moment& moment = source.moment;
  const OverlaySettings& overlay = source.overlay;
  scene.start(viewport.area);

  Canvas plain(scene, projection, viewport.ui_scale);
  Canvas level = canvas_for_marks(plain, moment);
  draw_level(plain, moment);
  if (overlay.shows(Layer::trail)) draw_trail(level, moment, source.past);
  draw_balls(plain, moment);
  if (overlay.shows(Layer::arcs)) draw_arcs(level, moment, source.arcs);
  if (source.ghost != nullptr && overlay.chosen(Layer::ghost)) {
    draw_ghost(level, moment, *source.ghost, source.ghost_name);
  }
  draw_player_with_effects(plain, moment, source.past);
  if (overlay.shows(Layer::hitboxes)) draw_hitboxes(level, moment);
  if (overlay.shows(Layer::contacts)) draw_contacts(level, moment, source.past);
  if (overlay.shows(Layer::velocity)) draw_velocities(level, moment);
  if (overlay.shows(Layer::moves)) draw_moves(level, moment, source.past);
  if (overlay.shows(Layer::pit_grid)) draw_pit_grid(level, moment);
  if (source.more_marks) source.more_marks(level);
  if (Canvas grid = level.with_units(moment.shown_pixels); source.zoomed) draw_pixel_grid(grid);
  if (source.future != nullptr) draw_future(level, moment, *source.future);
  if (source.inspection != nullptr) draw_inspection(level, moment, *source.inspection);
  if (source.log != nullptr && overlay.shows(Layer::reasons)) {
    draw_reasons(level, moment, *source.log);
  }

  Canvas screen = level.in_points();
  draw_hud_strips(screen);
  if (overlay.shows(Layer::readout)) draw_readout(screen, moment, hud_strip_height / 2);
  source.badge.empty() ? draw_hints(screen, moment) : draw_badge(screen, source.badge);
  draw_score(screen, moment);
  if (!source.zoomed) draw_player_pointer(level, moment);
}

}  // namespace jumplab
