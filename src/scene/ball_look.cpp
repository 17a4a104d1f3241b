#include "scene/ball_look.h"

namespace jumplab {

void draw_balls(Canvas& canvas, const Moment& moment) {
  const std::vector<Ball>& balls = moment.world().balls;
  for (std::size_t index = 0; index < balls.size(); ++index) {
    const Circle circle = moment.circle_of(balls[index]);
    const Colour colour = palette::balls.at(index % palette::balls.size());
    if (balls.size() <= most_detailed_balls) {
      for (const double reach : {1.75, 1.55, 1.36, 1.18}) {
        canvas.circle({circle.centre, circle.radius * reach}, {colour.faded(0.05)});
      }
    }
    canvas.circle(circle, {colour});
  }
}

}  // namespace jumplab
