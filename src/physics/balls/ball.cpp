#include "physics/balls/ball.h"

#include <array>
#include <numbers>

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

void add_pit_pull(Ball& ball, const Stage& stage, const Surroundings& around) {
  constexpr double slant = std::numbers::sqrt2 / 2;
  constexpr std::array<Vec2, 8> rim{{{1, 0},
                                     {-1, 0},
                                     {0, 1},
                                     {0, -1},
                                     {slant, slant},
                                     {-slant, -slant},
                                     {slant, -slant},
                                     {-slant, slant}}};
  constexpr double seconds_to_struggle_speed = 0.15;

  if (stage.view() != View::top ||
      !stage.terrain->index(ThingKind::pit).any_meeting(ball.circle().bounds())) {
    return;
  }
  Vec2 inward;
  for (const Vec2 side : rim) {
    if (around.open_pit_at(ball.position + side * (0.99 * ball.body.radius))) inward += side;
  }
  ball.force += normalized(inward) *
                (ball.body.mass * stage.tuning.pit.struggle_speed / seconds_to_struggle_speed);
}

// A spring that is damped just enough not to swing, and soft enough to be stable at any tick rate.
void pull_by_mouse(Ball& ball, Vec2 target, const Stage& stage) {
  const double stiffness = std::min(24.0, 0.5 / stage.dt);
  ball.force = ((target - ball.position) * square(stiffness) - ball.velocity * (2 * stiffness)) *
               ball.body.mass;
}

}  // namespace jumplab
