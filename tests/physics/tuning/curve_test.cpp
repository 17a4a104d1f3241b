#include "physics/tuning/tuning.h"

#include <gtest/gtest.h>

namespace jumplab {
namespace {

TEST(Curve, IsLinearBetweenPointsAndStepsAtTwinTimes) {
  const Curve curve{{{1, 2}, {2, 4}, {2, 9}}};
  EXPECT_EQ(curve.at(0), 2);
  EXPECT_EQ(curve.at(1.5), 3);
  EXPECT_EQ(curve.at(2), 9);
  EXPECT_EQ(curve.at(50), 9);
  const Curve harmless{{{0, 0}, {5, 0}}};
  EXPECT_FALSE(harmless.first_tick_above_zero(60));
}

}  // namespace
}  // namespace jumplab
