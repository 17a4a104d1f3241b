#include "physics/base/plural.h"

#include <gtest/gtest.h>

namespace jumplab {
namespace {

TEST(Counted, IsSingularForOneAlone) {
  EXPECT_EQ(counted(0, "tick"), "0 ticks");
  EXPECT_EQ(counted(1, "tick"), "1 tick");
  EXPECT_EQ(counted(1, "press", "presses"), "1 press");
  EXPECT_EQ(counted(21, "press", "presses"), "21 presses");
}

}  // namespace
}  // namespace jumplab
