#include "physics/balls/ball.h"

namespace jumplab {
namespace {

Vec2 random_heading(View view, Random& random) {
  if (view == View::side) return {random.fraction() < 0.5 ? -1.0 : 1.0, 0};
  while (true) {  // A point in a disc gives an even direction without a sine.
    const Vec2 point{random.between(-1, 1), random.between(-1, 1)};
    if (point != Vec2{} && dot(point, point) <= 1) return normalized(point);
  }
}

}  // namespace

void add_balls(std::vector<Ball>& balls, const BallGroup& group, View view, Random& random) {
  const Box area = group.area.box();
  for (int made = 0; made < group.count; ++made) {
    const Vec2 position{random.between(area.left, area.right),
                        random.between(area.top, area.bottom)};
    Vec2 velocity = group.velocity;
    if (group.random_speed) {
      const double speed = random.between(group.random_speed->min, group.random_speed->max);
      velocity += random_heading(view, random) * speed;
    }
    balls.emplace_back(group.body, position, velocity);
  }
}

}  // namespace jumplab
