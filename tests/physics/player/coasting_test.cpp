#include <gtest/gtest.h>

#include "physics/world/solo.h"
#include "support/any_level.h"
#include "support/any_play.h"
#include "support/any_terrain.h"
#include "support/any_tuning.h"
#include "support/draw.h"
#include "support/for_all.h"

namespace jumplab {
namespace {

TEST(CoastingPlayer, GoesAsInTheLongTick) {
  Ticks coasted = 0;
  for_all(1500, [&] {
    const Stage stage(
        std::make_shared<const Terrain>(draw::chance(0.5) ? any_level() : any_terrain()),
        draw::chance(0.5) ? any_tuning() : any_tuning_near_a_preset());
    Solo quick = Solo::at(stage.level().spawn, stage);
    Solo slow = quick;
    PlayerReport report;
    for (const PlayedTick& tick : any_play(150)) {
      Ticks ticks = 0;
      const Events events = quick.run(tick.input, stage, {4}, ticks).events;
      Events expected;
      for (Ticks count = 0; count < ticks; ++count) {
        expected.add(slow.step(tick.input, stage, &report).events);
      }
      ASSERT_TRUE(quick.player == slow.player && quick.time == slow.time && events == expected)
          << "at " << slow.time << " s";
      coasted += ticks - 1;
    }
  });
  EXPECT_GT(coasted, 50'000);
}

}  // namespace
}  // namespace jumplab
