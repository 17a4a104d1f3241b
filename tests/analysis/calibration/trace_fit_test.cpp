#include "analysis/calibration/trace_fit.h"

#include <gmock/gmock.h>

#include "files/formats/tape_file.h"
#include "files/storage/library.h"
#include "support/any_feel.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class FitToATrace : public testing::Test {
 protected:
  GameTrace trace_under(const Tuning& tuning) const {
    return game_trace_of({setup.level.terrain, tuning}, setup.tape);
  }
  TraceFit fitted(const GameTrace& trace) const {
    return fit_to_trace(setup.start(), setup.tape, trace);
  }

  jumplab::Setup setup = load_setup({.tape = "calibrate"});
};

TEST_F(FitToATrace, FindsATuningThatPlaysLikeARandomOne) {
  Random random(default_seed, Random::Stream::player);
  for (int count = 0; count < 6; ++count) {
    const Tuning hidden = random_feel(random, count % 2 == 0 ? 0 : 0.3);
    const GameTrace trace = trace_under(hidden);
    const Tuning found = fitted(trace).tuning;
    EXPECT_LE(gap_between_paths(trace_under(found).positions, trace.positions).largest, 0.25)
        << count;
    EXPECT_EQ(found.world.integrator, hidden.world.integrator) << count;
  }
}

TEST_F(FitToATrace, GivesRoundNumbersBackAndChangesNothingElse) {
  const Tuning hidden =
      tuned("world.integrator=euler; jump.gravity=1500; jump.speed=580; run.air_turn=900");
  EXPECT_TRUE(fitted(trace_under(hidden)).tuning == hidden);

  GameTrace coarse = trace_under(hidden);
  for (Vec2& position : coarse.positions) {
    position = Vec2{std::round(position.x * 10), std::round(position.y * 10)} / 10;
  }
  EXPECT_TRUE(fitted(coarse).tuning == hidden);
}

TEST_F(FitToATrace, SaysWhichValuesTheTapeCouldNotShow) {
  std::map<std::string_view, std::optional<Range>> loose;
  for (const auto& [parameter, range] : fitted(trace_under({})).loose) {
    loose[parameter->key] = range;
  }
  EXPECT_FALSE(loose.at("ladder.speed"));
  EXPECT_TRUE(loose.at("jump.coyote").value().contains(0.1));
  EXPECT_FALSE(loose.contains("jump.gravity"));
}

TEST_F(FitToATrace, HasATapeThatEachBasicValueActsOn) {
  for (const char* change :
       {"world.integrator=euler", "player.width=40", "player.height=40", "run.speed=260",
        "run.accel=2000", "run.decel=2000", "run.turn=2000", "run.air_accel=1200",
        "run.air_decel=1200", "run.air_turn=1200", "jump.gravity=1800", "jump.speed=650",
        "jump.max_fall=850", "jump.release_gravity_scale=2", "jump.release_cut=0.9",
        "jump.coyote=0", "jump.buffer=0"}) {
    EXPECT_TRUE(
        gap_between_paths(trace_under({}).positions, trace_under(tuned(change)).positions).parting)
        << change;
  }
}

TEST(FitFromAbove, FindsTheWalkOnALevelOfOnesOwn) {
  const auto terrain = std::make_shared<const Terrain>(open_room({1000, 1000}));
  const Tape tape = read_tape("30 right\n30\n20 up\n20 left down\n30", "tape");
  const Tuning hidden = tuned("walk.speed=180; walk.accel=700; walk.friction=450");
  EXPECT_TRUE(fit_to_trace({terrain}, tape, game_trace_of({terrain, hidden}, tape)).tuning ==
              hidden);
}

}  // namespace
}  // namespace jumplab
