#include "analysis/explain/recent_past.h"

#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

void watch(RecentPast& past, Rig& rig, std::string_view buttons, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) past.observe(rig.hold(buttons).simulation());
}

TEST(RecentPast, MeasuresTheLastJumpAndKeepsASecondOfTrail) {
  Rig rig(flat_level());
  RecentPast past;
  watch(past, rig, "right", 60);
  watch(past, rig, "right jump", 90);
  ASSERT_TRUE(past.last_leap());
  EXPECT_NEAR(past.last_leap()->height(), 114.6, 0.1);
  EXPECT_NEAR(past.last_leap()->end.x - past.last_leap()->takeoff.x, 175, 1e-6);
  EXPECT_NEAR(static_cast<double>(past.trail().size()), 60, 1);
}

TEST(RecentPast, KeepsATouchForAFifthOfASecond) {
  Rig rig(flat_level());
  RecentPast past;
  watch(past, rig, "", 30);
  watch(past, rig, "jump", 11);
  EXPECT_EQ(past.touches().size(), 1U);
  watch(past, rig, "jump", 2);
  EXPECT_TRUE(past.touches().empty());
}

}  // namespace
}  // namespace jumplab
