#include "window/scene/looks.h"

namespace jumplab {

void draw_balls(Canvas& canvas, const Moment& moment) {
  const std::vector<Ball>& balls = moment.world().balls.all;
  const std::size_t stride = 1 + balls.size() / (most_drawn_balls + 1);
  for (std::size_t index = 0; index < balls.size(); index += stride) {
    Circle circle = moment.circle_of(balls[index]);
    if (balls[index].sinking.running()) {
      const double seconds = moment.stage().dt * (balls[index].sinking.ticks() + moment.share);
      circle.radius *= std::max(1 - seconds / ball_sinking_time, 0.0);
    }
    const Colour colour = palette::balls.at(index / stride % palette::balls.size());
    if (balls.size() > most_detailed_balls) {
      canvas.disc(circle, colour);
      continue;
    }
    for (const double reach : {1.75, 1.55, 1.36, 1.18}) {
      canvas.circle({circle.centre, circle.radius * reach}, {colour.faded(0.05)});
    }
    canvas.circle(circle, {colour});
  }
  if (const std::optional<MouseJoint>& hand = moment.world().balls.mouse_joint) {
    canvas.line(moment.circle_of(balls[hand->ball]).centre, hand->target, palette::text.faded(0.6),
                1.5);
    canvas.dot(hand->target, 3, {palette::text});
  }
}

}  // namespace jumplab
