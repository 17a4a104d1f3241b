// The quick ways through a tick, against the plain ones.

#include <gtest/gtest.h>

#include <set>

#include "physics/balls/coasting.h"
#include "physics/balls/flight.h"
#include "physics/balls/pairs.h"
#include "support/dice.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(Coasting, GivesTheSameBitsAsAFlightThatLooksForObstacles) {
  int coasted = 0;
  Random random(default_seed, Random::Stream::balls);
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const Level level = dice.level();
    const Stage stage = Rig(level, dice.tuning()).simulation().stage();
    const Surroundings around(*stage.terrain, 1, 1 + stage.dt);
    std::vector<Ball> balls;
    add_balls(balls,
              {.area = {0, 0, level.size.x, level.size.y},
               .count = Coasting::batch_size,
               .random_speed = Range{0, 2000},
               .body = {.radius = dice.between(1, 20)}},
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
      ASSERT_EQ(balls[index].position, plain.position) << "seed " << seed;
      ASSERT_EQ(balls[index].velocity, plain.velocity) << "seed " << seed;
    }
  }
  EXPECT_GT(coasted, 3000);
}

TEST(FindingPairs, MissesNoTwoBallsThatTouchOrWillMeet) {
  constexpr double dt = 1.0 / 60;
  for (int seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    std::vector<Ball> balls;
    for (int ball = 0; ball < 300; ++ball) {
      const double speed = dice.chance(0.05) ? 9000 : 300;
      balls.emplace_back(BallBody{.radius = dice.chance(0.02) ? 60 : dice.between(2, 9)},
                         Vec2{dice.between(0, 700), dice.between(0, 500)},
                         Vec2{dice.between(-speed, speed), dice.between(-speed, speed)});
    }
    std::set<std::pair<std::uint32_t, std::uint32_t>> found;
    for (const BallPair& pair : find_pairs(balls, dt)) {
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
        ASSERT_TRUE(found.contains({a, b})) << "seed " << seed << ": " << a << " and " << b;
      }
    }
  }
}

}  // namespace
}  // namespace jumplab
