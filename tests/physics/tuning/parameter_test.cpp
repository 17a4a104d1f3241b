#include <gtest/gtest.h>

#include "files/formats/tuning_file.h"
#include "support/any_tuning.h"
#include "support/draw.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(Parameters, EachHasALabelHelpAndASliderWithinItsLimits) {
  for (const Parameter& parameter : parameters()) {
    SCOPED_TRACE(parameter.key);
    EXPECT_FALSE(parameter.label.empty());
    EXPECT_TRUE(parameter.help.ends_with('.'));
    EXPECT_EQ(find_parameter(parameter.key), &parameter);
    EXPECT_TRUE(parse_value(parameter, value_text(parameter, parameter.initial), {}).value ==
                parameter.initial);
    if (const auto* initial = std::get_if<double>(&parameter.initial)) {
      EXPECT_TRUE(parameter.slider.contains(*initial));
      EXPECT_TRUE(parameter.slider_for({}) == parameter.slider);
    }
  }
}

TEST(Parameters, EachHasAMemberOfItsOwn) {
  std::uint64_t seed = 0;
  for (const Parameter& changed : parameters()) {
    Tuning tuning;
    while (tuning == Tuning{}) changed.set(tuning, draw::sample(++seed, any_value, &changed));
    for (const Parameter& other : parameters()) {
      EXPECT_EQ(other.get(tuning) != other.initial, &other == &changed)
          << changed.key << ' ' << other.key;
    }
  }
}

TEST(Tuning, ScalesLengthsSpeedsAndAccelerationsButNotTimes) {
  const Tuning small = Tuning{}.for_tile(8);
  EXPECT_EQ(small.player.width, 6.5);
  EXPECT_EQ(small.ball.kick_speed, 155);
  EXPECT_EQ(small.jump.gravity, 475);
  EXPECT_EQ(small.jump.coyote, 0.1);
  EXPECT_TRUE(small.for_tile(32) == Tuning{});
}

}  // namespace
}  // namespace jumplab
