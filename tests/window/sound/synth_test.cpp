#include "window/sound/synth.h"

#include <gmock/gmock.h>

#include "session/run/ball_tools.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(Synth, NeitherClipsNorDronesWithAThousandBalls) {
  Rig rig(built_in_level("classic"));
  rig.simulation().apply(balls_near_player(1000, rig.simulation()));
  CueDetector detector;
  Synth synth;
  std::vector<float> samples(Synth::sample_rate / 60);
  int silent_ticks = 0;
  for (int tick = 0; tick < 600; ++tick) {
    detector.listen(rig.wait().simulation());
    for (const Cue& cue : detector.take_cues()) synth.play(cue, 1);
    synth.render(samples);
    silent_ticks += std::ranges::max(samples) == 0 ? 1 : 0;
  }
  EXPECT_GT(silent_ticks, 500);
  for (int count = 0; count < 100; ++count) synth.play({Sound::hurt}, 1);
  synth.render(samples);
  EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(0.5), testing::Lt(1)));
}

}  // namespace
}  // namespace jumplab
