#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "session/commands/commands.h"
#include "session/workbench/session.h"
#include "support/cli.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using namespace std::chrono_literals;

// A run on classic: 30 ticks at rest, and a held jump.
class TimeTravel : public testing::Test {
 protected:
  TimeTravel() { bench.run_ticks(100); }

  void set(std::string_view setting) { session.tuner.set(parse_setting(setting, {})); }
  void pass(int frames) {
    for (int frame = 0; frame < frames; ++frame) bench.advance(16'666'667ns);
  }
  TickNumber shown() const { return run.shown().tick(); }
  TickNumber last() const { return run.history().last_tick(); }

  TempFolder folder;
  Session session{load_setup({.level = "classic", .tape = folder.write("a.tape", "30\n70 jump")})};
  Workbench& bench = session.bench;
  jumplab::Run& run = bench.run();
};

TEST_F(TimeTravel, SeekingShowsThePlayedTuningAndLeavesTheOpenOne) {
  set("jump.gravity=900");
  bench.run_ticks(10);
  run.seek(50);
  pass(5);
  EXPECT_EQ(bench.simulation().tuning().jump.gravity, 1900);
  EXPECT_EQ(bench.document().tuning().jump.gravity, 900);
  command(CommandId::step_forward).carry_out(session);
  EXPECT_EQ(shown(), 51);
  EXPECT_EQ(last(), 110);
}

TEST_F(TimeTravel, PlayingOnDropsTheRestAndRecordsTheOpenTuning) {
  run.seek(40);
  set("jump.gravity=900");
  set("run.speed=99");
  EXPECT_TRUE(run.history().script().changes().empty());
  run.set_paused(false);
  EXPECT_EQ(last(), 40);
  EXPECT_EQ(run.history().script().changes_after(40).size(), 2U);
  pass(10);
  EXPECT_TRUE(bench.simulation().tuning() == bench.document().tuning());
  EXPECT_TRUE(verify(run.history().replay()).same());
}

TEST_F(TimeTravel, ASliderBendsTheFuturePathAtOnce) {
  run.seek(20);
  EXPECT_FALSE(run.future().value().differs);
  set("jump.speed=400");
  EXPECT_TRUE(run.future().value().differs);
}

TEST_F(TimeTravel, ALoopRepeatsItsInputsWithTheOpenTuningAndRecordsNothing) {
  run.mark(TickRange{25, 84});
  run.loop();
  set("jump.speed=400");
  pass(50);
  for (int lap = 0; lap < 3; ++lap) {
    pass(60);
    EXPECT_NEAR(run.shown().past.last_leap().value().height(), 400.0 * 400 / 3800, 0.1);
  }
  EXPECT_EQ(last(), 100);
  run.seek(80);
  EXPECT_NEAR(run.shown().past.last_leap().value().height(), 114.6, 0.1) << "as it was played";
}

TEST_F(TimeTravel, SteppingBackAndPlayingOnKeepToTheLoopedTicks) {
  run.mark(TickRange{25, 84});
  set("jump.speed=400");
  run.loop();
  bench.run_ticks(15);
  const Player looped = bench.simulation().player();
  command(CommandId::step_forward).carry_out(session);
  run.step_back();
  EXPECT_TRUE(bench.simulation().player() == looped);
  run.play_on();
  EXPECT_EQ(last(), 39);
  EXPECT_TRUE(bench.simulation().player() == looped);
  EXPECT_TRUE(verify(run.history().replay()).same());
}

TEST_F(TimeTravel, AReplayOpensWithItsLastTuningAndOffersTheRunBack) {
  set("jump.gravity=900");
  bench.run_ticks(10);
  session.saver.replay().act(folder / "a.replay");
  bench.run_ticks(10);
  set("jump.gravity=500");
  session.opener.open_file(folder / "a.replay");
  EXPECT_EQ(bench.document().tuning().jump.gravity, 900);
  command(CommandId::take_shown_tuning).carry_out(session);
  EXPECT_EQ(bench.document().tuning().jump.gravity, 1900);
  session.opener.answer(1);
  EXPECT_EQ(last(), 120);
}

TEST_F(TimeTravel, ATestAcrossAChangeOfLevelSaysWhatItLeavesOut) {
  session.opener.open_level("lab");
  bench.run_ticks(10);
  session.saver.test().act(folder / "test.tape");
  EXPECT_THAT(notices_of(bench), testing::HasSubstr("A test has one level"));
}

TEST_F(TimeTravel, PausesWhenAPitTakesHold) {
  session.opener.open_file(folder.write("pit.tape", "level pits\n34 left\n90 up"));
  run.breakpoints().slip = true;
  pass(120);
  EXPECT_EQ(run.paused_on(), "slip");
}

TEST_F(TimeTravel, WatchingStopsAtTheEndAndKeepsTheRecording) {
  run.watch();
  pass(150);
  EXPECT_TRUE(run.paused());
  EXPECT_EQ(shown(), 100);
}

TEST_F(TimeTravel, RewindingGoesBackAndLeavesItPaused) {
  run.set_rewinding(true);
  pass(10);
  run.set_rewinding(false);
  pass(10);
  EXPECT_EQ(shown(), 79);
  EXPECT_EQ(last(), 100);
}

TEST_F(TimeTravel, MarksAreSteppedThroughInBothDirections) {
  run.seek(5);
  run.seek_mark(1);
  EXPECT_TRUE(bench.simulation().report().player.events.has(Event::jump));
  run.seek_mark(1);
  EXPECT_TRUE(bench.simulation().report().player.events.has(Event::land));
  run.seek_mark(-1);
  EXPECT_EQ(shown(), 31);
}

TEST_F(TimeTravel, SpeedScalesTheTicksAndNotWhatTheyDo) {
  run.set_speed(0.05);
  pass(200);
  EXPECT_EQ(last(), 111);
  run.set_speed(4);
  pass(10);
  EXPECT_EQ(last(), 151);
}

TEST_F(TimeTravel, PausesOnTheVeryTickOfAnEventOrANewTouch) {
  run.breakpoints().events.add(Event::jump);
  run.set_speed(4);
  run.watch();
  pass(50);
  EXPECT_EQ(shown(), 31);
  EXPECT_EQ(run.paused_on(), "jump");

  run.breakpoints().obstacle = ObstacleId{ObstacleId::Kind::solid, 0};
  run.set_paused(false);
  pass(50);
  EXPECT_TRUE(bench.simulation().report().player.events.has(Event::land));
  run.set_paused(false);
  pass(50);
  EXPECT_EQ(shown(), 100) << "standing on is not touching again";
}

TEST_F(TimeTravel, GoesBackAcrossAChangeOfLevel) {
  session.opener.open_level("pits");
  bench.run_ticks(10);
  run.seek(50);
  pass(1);
  EXPECT_EQ(bench.document().level().origin.name(), "classic");
  run.seek(105);
  pass(1);
  EXPECT_EQ(bench.document().level().origin.name(), "pits");
}

TEST_F(TimeTravel, AReplayHoldsMouseActionsRestartsAndLevelsAndOpensAgain) {
  for (const Change& change :
       {Change{MouseJoint{0, {200, 200}}}, Change{PlacePlayer{{300, 100}}}, Change{Restart{}}}) {
    bench.apply(change);
    bench.run_ticks(20);
  }
  session.opener.open_level("gym");
  bench.run_ticks(20);
  const World played = bench.simulation().world();
  ASSERT_TRUE(session.saver.replay().act(folder / "a.replay"));

  Session other(load_setup({.level = "pits"}));
  ASSERT_TRUE(other.opener.open_file(folder / "a.replay"));
  EXPECT_EQ(notices_of(other.bench), "");
  other.bench.run_ticks(180);
  EXPECT_TRUE(other.bench.simulation().world() == played);
}

TEST_F(TimeTravel, AnEditedReplayStillPlaysAndSaysSo) {
  session.saver.replay().act(folder / "a.replay");
  std::string text = bytes_of(folder / "a.replay");
  ASSERT_TRUE(session.opener.open_file(
      folder.write("a.replay", text.replace(text.find("70 jump"), 7, "70 left"))));
  EXPECT_THAT(notices_of(bench), testing::HasSubstr("first differs at tick 31"));
  pass(100);
  EXPECT_LT(bench.simulation().player().position.x, 73);
}

TEST_F(TimeTravel, ASavedTestFailsUnderAnotherTuning) {
  run.mark(TickRange{25, 50});
  ASSERT_TRUE(session.saver.test().act(folder / "jump.tape"));
  EXPECT_THAT(bytes_of(folder / "jump.tape"), testing::HasSubstr("expect event jump"));
  EXPECT_EQ(run_jumplab({"sim", "--tape", folder / "jump.tape"}).status, 0);
  EXPECT_EQ(run_jumplab({"sim", "--tape", folder / "jump.tape", "--set", "jump.speed=661"}).status,
            1);
}

}  // namespace
}  // namespace jumplab
