#include "window/scene/looks.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

std::span<const Ball> marked_balls(const Moment& moment) {
  const std::vector<Ball>& balls = moment.world().balls.all;
  return balls.size() <= most_detailed_balls ? std::span(balls) : std::span<const Ball>();
}

}  // namespace

void draw_hitboxes(Canvas& canvas, const Moment& moment) {
  const Terrain& terrain = *moment.stage().terrain;
  const Paint faint{.stroke = palette::hitbox.faded(0.16)};
  for (const ThingKind kind : {ThingKind::solid, ThingKind::hazard, ThingKind::checkpoint,
                               ThingKind::ladder, ThingKind::spring, ThingKind::zone}) {
    terrain.index(kind).for_each_meeting(
        canvas.visible(), [&](std::uint32_t, const Box& box) { canvas.box(box, faint); });
  }
  terrain.for_each_slope_edge(canvas.visible(), [&](Terrain::SlopeEdge edge) {
    const auto [from, to] = moment.level().slopes[edge.slope].edge(edge.edge);
    canvas.line(from, to, faint.stroke, 1);
  });
  for (const Ball& ball : marked_balls(moment)) {
    canvas.circle(moment.circle_of(ball), {.stroke = palette::text.faded(0.55)});
  }
  if (!moment.player().alive()) return;
  canvas.box(moment.player_box(), {.stroke = palette::hitbox, .stroke_width = 2});
}

void draw_velocities(Canvas& canvas, const Moment& moment) {
  for (const Ball& ball : marked_balls(moment)) {
    const Vec2 centre = moment.circle_of(ball).centre;
    canvas.arrow(centre, centre + ball.velocity * 0.08, palette::text.faded(0.7), 1.2);
  }
  const Vec2 centre = moment.player_box().centre();
  canvas.arrow(centre, centre + moment.player_velocity() * 0.15, palette::velocity, 2);
}

}  // namespace jumplab
