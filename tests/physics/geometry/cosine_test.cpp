#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "physics/geometry/geometry.h"

namespace jumplab {
namespace {

TEST(Cosine, AgreesWithTheStandardOne) {
  for (int step = -2000; step <= 2000; ++step) {
    ASSERT_NEAR(cos_of_turns(step / 777.0), std::cos(2 * std::numbers::pi * step / 777), 4e-15);
  }
  EXPECT_EQ(cos_of_turns(0.5), -1);
  EXPECT_EQ(cos_of_turns(0.25), 0);
}

}  // namespace
}  // namespace jumplab
