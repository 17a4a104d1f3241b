#include "window/scene/inspection.h"

#include <fmt/format.h>

#include "analysis/explain/tick_facts.h"
#include "window/scene/hud.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

void draw_sweep(Canvas& canvas, const Sweep& sweep, bool lit) {
  const Colour colour = lit ? palette::text : palette::trail.faded(0.7);
  canvas.box(sweep.before, {.fill = colour.faded(lit ? 0.1 : 0), .stroke = colour.faded(0.6)});
  canvas.box(sweep.after, {.stroke = colour, .stroke_width = lit ? 2.0 : 1.0});
  if (!sweep.contact) return;
  // Where it would have ended with nothing in the way.
  canvas.box(sweep.before.moved(sweep.wanted), {.stroke = palette::error.faded(lit ? 1 : 0.6)});
}

void draw_ruler(Canvas& canvas, const Ruler& ruler, const Moment& moment) {
  const Vec2 span = ruler.to - ruler.from;
  if (span == Vec2{}) return;
  canvas.outline({ruler.from, {ruler.to.x, ruler.from.y}, ruler.to}, false,
                 palette::text.faded(0.35), 1);
  canvas.line(ruler.from, ruler.to, palette::text, 1.5);
  canvas.dot(ruler.from, 3, {palette::text});
  canvas.dot(ruler.to, 3, {palette::text});
  canvas.tag(fmt::format("{}  (dx {:.5g}, dy {:.5g})", length_text(length(span), moment),
                         span.x * moment.shown_pixels, span.y * moment.shown_pixels),
             (ruler.from + ruler.to) / 2 - Vec2{0, 8 * canvas.point()}, anchor::bottom,
             overlay_tag);
}

}  // namespace

std::optional<ObstacleId> pick(const Moment& moment, Vec2 point, double reach) {
  std::optional<ObstacleId> nearest;
  const auto offer = [&](ObstacleId id, double gap) {
    if (gap > reach) return;
    nearest = id;
    reach = gap;
  };
  const Surroundings around(moment.stage(), moment.time(), moment.time());
  around.for_each_meeting(Box::around(point, {reach, reach}), [&](const Obstacle& obstacle) {
    if (obstacle.id().kind != ObstacleId::Kind::edge) {
      offer(obstacle.id(), length(obstacle.nearest_point(point) - point));
    }
  });
  if (const auto inside = around.slope_around(point); inside && !nearest) nearest = inside->id();
  const std::vector<Ball>& balls = moment.simulation.balls();
  for (std::uint32_t index = 0; index < balls.size(); ++index) {
    const Circle circle = moment.circle_of(balls[index]);
    offer({ObstacleId::Kind::ball, index}, length(circle.centre - point) - circle.radius);
  }
  return nearest;
}

std::optional<Box> bounds_of(ObstacleId id, const Moment& moment) {
  const Level& level = moment.level();
  const std::vector<Ball>& balls = moment.simulation.balls();
  if (id.kind == ObstacleId::Kind::solid && id.index < level.solids.size()) {
    return level.solids[id.index].box();
  }
  if (id.kind == ObstacleId::Kind::one_way && id.index < level.one_ways.size()) {
    return level.one_ways[id.index].box();
  }
  if (id.kind == ObstacleId::Kind::ladder && id.index < level.ladders.size()) {
    return level.ladders[id.index].box();
  }
  if (id.is_slope() && id.index < level.slopes.size() &&
      id.part < level.slopes[id.index].edge_count()) {
    const auto [from, to] = level.slopes[id.index].edge(id.part);
    return Box::between(from, to);
  }
  if (id.is_mover() && id.index < level.movers.size()) return moment.box_of(level.movers[id.index]);
  if (id.kind == ObstacleId::Kind::ball && id.index < balls.size()) {
    return moment.circle_of(balls[id.index]).bounds();
  }
  return std::nullopt;
}

void outline_obstacle(Canvas& canvas, const Moment& moment, ObstacleId id, Colour colour,
                      double width) {
  const std::optional<Box> box = bounds_of(id, moment);
  if (!box) return;
  if (!id.is_slope()) return canvas.box(*box, {.stroke = colour, .stroke_width = width});
  const auto [from, to] = moment.level().slopes[id.index].edge(id.part);
  canvas.line(from, to, colour, width + 1);
}

void draw_inspection(Canvas& canvas, const Moment& moment, const Inspection& inspection) {
  const auto sweeps = moment.simulation.report().player.sweeps();
  // Between two ticks they would run ahead of the picture.
  for (std::size_t index = 0; moment.share == 1 && index < sweeps.size(); ++index) {
    draw_sweep(canvas, sweeps[index], index == inspection.lit_sweep);
  }
  if (const auto box =
          inspection.selected ? bounds_of(*inspection.selected, moment) : std::nullopt) {
    outline_obstacle(canvas, moment, *inspection.selected, palette::accent, 2);
    canvas.tag(name_of(*inspection.selected),
               box->cut_to(canvas.visible()).top_left() - Vec2{0, 4 * canvas.point()}, {0, 1},
               overlay_tag_in(palette::accent));
  }
  if (inspection.ruler) draw_ruler(canvas, *inspection.ruler, moment);
}

}  // namespace jumplab
