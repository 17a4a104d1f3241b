// The quick ways through a tick, against the plain ones.

#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "physics/balls/coasting.h"
#include "physics/balls/pairs.h"
#include "physics/balls/step.h"
#include "support/any_level.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(Coasting, GivesTheSameBitsAsAFlightThatLooksForObstacles) {
  int coasted = 0;
  for_all(300, [&] {
    const Level level = any_level();
    const Stage stage = Rig(level, any_tuning()).simulation().stage();
    const Surroundings around(stage, 1, 1 + stage.dt);
    Random random(Seed{static_cast<std::uint64_t>(draw::number_below("seed", 1'000'000))},
                  Random::Stream::balls);
    std::vector<Ball> balls;
    add_balls(balls,
              {.area = {0, 0, level.size.x, level.size.y},
               .count = Coasting::batch_size,
               .random_speed = Range{0, 2000},
               .body = {.radius = draw::number_between("radius", 1, 20)}},
              level.view, random);
    const std::vector<Ball> before = balls;
    Coasting(stage, around, nullptr).whole_tick(balls);

    for (std::size_t index = 0; index < balls.size(); ++index) {
      Ball plain = before[index];
      if (balls[index].coasted) {
        ++coasted;
        std::vector<Contact> impacts;
        plain.force = SteadyForces(stage).on(plain);
        add_pit_pull(plain, stage, around);
        fly(plain, stage, around, impacts);
      }
      ASSERT_EQ(balls[index].position, plain.position) << "ball " << index;
      ASSERT_EQ(balls[index].velocity, plain.velocity) << "ball " << index;
    }
  });
  EXPECT_GT(coasted, 3000);
}

Ball any_ball() {
  const double speed = draw::chance(0.05) ? 9000 : 300;
  return {BallBody{.radius = draw::chance(0.02) ? 60 : draw::between(2, 9)},
          any_point_in({700, 500}),
          Vec2{draw::between(-speed, speed), draw::between(-speed, speed)}};
}

std::string ball_lines(const std::vector<Ball>& balls) {
  std::ostringstream lines;
  for (const Ball& ball : balls) {
    lines << "radius " << ball.body.radius << " at " << ball.position << " going " << ball.velocity
          << '\n';
  }
  return lines.str();
}

TEST(FindingPairs, MissesNoTwoBallsThatTouchOrWillMeet) {
  constexpr double dt = 1.0 / 60;
  int meetings = 0;
  for_all(20, [&] {
    const std::vector<Ball> balls =
        draw::shown("balls", ball_lines, [] { return draw::list(600, any_ball); });
    std::set<std::pair<std::uint32_t, std::uint32_t>> found;
    for (const BallPair& pair : find_pairs(balls, Rig(flat_level()).simulation().stage())) {
      ASSERT_TRUE(found.insert(std::minmax(pair.first, pair.second)).second) << "listed twice";
    }
    for (std::uint32_t a = 0; a < balls.size(); ++a) {
      for (std::uint32_t b = a + 1; b < balls.size(); ++b) {
        const Vec2 offset = balls[b].position - balls[a].position;
        const double reach = balls[a].body.radius + balls[b].body.radius;
        if (length(offset) > reach &&
            !time_of_impact(offset, balls[b].velocity - balls[a].velocity, reach, dt)) {
          continue;
        }
        ASSERT_TRUE(found.contains({a, b})) << a << " and " << b;
        ++meetings;
      }
    }
  });
  EXPECT_GT(meetings, 1000);
}

TEST(FindingPairs, GivesAHeapOnlyAFewForEachBall) {
  const std::vector<Ball> heap(20'000, Ball({}, {300, 100}, {}));
  const std::vector<BallPair> pairs = find_pairs(heap, Rig(flat_level()).simulation().stage());
  EXPECT_GT(pairs.size(), heap.size());
  EXPECT_LT(pairs.size(), 4 * heap.size());
}

}  // namespace
}  // namespace jumplab
