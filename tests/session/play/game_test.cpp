#include "session/play/game.h"

#include <gtest/gtest.h>

#include "files/formats/level_file.h"
#include "session/workbench/session.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// The goal is reached by holding right.
class TimedGame : public testing::Test {
 protected:
  static std::string course() {
    return write_level({.size = {900, 500},
                        .spawn = {100, 400},
                        .solids = {{0, 400, 900, 100}},
                        .goal = Rect{300, 0, 40, 400}});
  }
  void pass(int frames) {
    for (int frame = 0; frame < frames; ++frame) bench.advance(Duration(16'666'667));
  }
  void hold_right(int frames) {
    bench.run().controls().handle({.key = Key::right, .down = true});
    pass(frames);
  }

  TempFolder folder;
  Session session{load_setup({.level = folder.write("short.toml", course())}),
                  {.user_folder = UserFolder{folder.path()}, .play = true}};
  Workbench& bench = session.bench;
};

TEST_F(TimedGame, WaitsForATouchAndKeepsTheTimeAtTheGoal) {
  pass(30);
  EXPECT_EQ(bench.mode().now(), Mode::ready);
  hold_right(200);
  EXPECT_EQ(bench.mode().now(), Mode::finished);
  EXPECT_TRUE(bench.run().paused());
  const double time = bench.simulation().world().goal_time.value();
  session.modes.play_again();
  EXPECT_DOUBLE_EQ(bench.game().best().value().seconds, time);
}

TEST_F(TimedGame, IsPracticeOnceItHasBeenTunedOnAVisitToTheLab) {
  hold_right(10);
  session.modes.visit_lab();
  session.tuner.set({find_parameter("run.speed"), 400.0});
  session.modes.return_to_game();
  pass(200);
  EXPECT_EQ(bench.mode().now(), Mode::finished);
  EXPECT_FALSE(bench.game().counts());
  session.modes.play_again();
  EXPECT_FALSE(bench.game().best());
}

TEST_F(TimedGame, HasItsAssistsOffInTheGameOnly) {
  session.modes.set_assists(false);
  EXPECT_TRUE(bench.simulation().tuning() == without_assists({}));
  session.modes.visit_lab();
  EXPECT_TRUE(bench.simulation().tuning() == Tuning());
}

TEST_F(TimedGame, EndsWhenAnotherLevelIsOpenedInTheLab) {
  session.modes.visit_lab();
  EXPECT_TRUE(bench.mode().game_waits());
  session.opener.open_level("classic");
  EXPECT_FALSE(bench.mode().game_waits());
}

}  // namespace
}  // namespace jumplab
