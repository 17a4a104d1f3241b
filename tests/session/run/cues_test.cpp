#include "session/run/cues.h"

#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {
namespace {

TEST(CueDetector, HearsAHardLandingAsLouder) {
  const auto landing_after = [](std::string_view jump) {
    Rig rig(flat_level());
    rig.wait().hold("tap").hold_until(jump, grounded);
    CueDetector detector;
    detector.listen(rig.simulation());
    return detector.take_cues().at(0).strength;
  };
  EXPECT_GT(landing_after("jump"), 1.3 * landing_after(""));
}

}  // namespace
}  // namespace jumplab
