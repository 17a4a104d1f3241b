#include <gtest/gtest.h>

#include "analysis/history/history.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(Tally, CountsFallsAndGrazesUntilARestart) {
  Level level = open_room({100, 100});
  level.pits = {Rect{0, 111.5, 110, 50}, Rect{400, 0, 200, 200}};
  for (const bool assists_on : {true, false}) {
    History history({std::make_shared<const Terrain>(level),
                     tuned("walk.model=constant", assists_on ? Tuning() : without_assists({}))});
    while (history.head().tally.falls == 0) history.step(input_of("right"));
    EXPECT_EQ(history.head().tally.saves.back(), assists_on ? 1 : 0);
    history.apply(Restart{});
    EXPECT_EQ(history.head().tally.falls, 0);
  }
}

}  // namespace
}  // namespace jumplab
