#include "session/run/ball_tools.h"

namespace jumplab {

BallGroup one_ball_at(Vec2 point, const Level& level) {
  return {.area = {point.x, point.y, 0, 0}, .body = {.radius = 10 * level.tile / default_tile}};
}

BallGroup balls_near_player(int count, const Simulation& simulation) {
  const Level& level = simulation.level();
  const double scale = level.tile / default_tile;
  const Vec2 centre =
      simulation.player().position - Vec2{0, level.view == View::side ? 7 * level.tile : 0};
  const Box area = Box::around(centre, Vec2{6, 3} * level.tile).cut_to(level.bounds());

  double radius = 10;
  if (count > 10) radius = count > 100 ? 4 : 7;
  return {.area = rect_of(area),
          .count = count,
          .random_speed = Range{40 * scale, 200 * scale},
          .body = {.radius = radius * scale}};
}

std::optional<std::size_t> ball_at(Vec2 point, double reach, const Simulation& simulation) {
  std::optional<std::size_t> nearest;
  const std::vector<Ball>& balls = simulation.balls();
  for (std::size_t index = 0; index < balls.size(); ++index) {
    const double gap = length(balls[index].position - point) - balls[index].body.radius;
    if (gap > reach) continue;
    nearest = index;
    reach = gap;
  }
  return nearest;
}

}  // namespace jumplab
