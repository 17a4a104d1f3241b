#include "session/play/game.h"

#include <gtest/gtest.h>

namespace jumplab {
namespace {

TEST(ModeMachine, KeepsAGameWaitingThroughTheLabAndTheEditorUntilItIsEnded) {
  ModeMachine mode;
  EXPECT_FALSE(mode.game_waits());
  mode.enter(Mode::ready);
  EXPECT_FALSE(mode.game_waits());
  mode.enter(Mode::lab);
  mode.enter(Mode::editor);
  EXPECT_TRUE(mode.game_waits());
  mode.end_game();
  EXPECT_FALSE(mode.game_waits());
  EXPECT_TRUE(mode.editing());
}

TEST(ModeMachine, LeadsBetweenAGameAndTheEditorOnlyThroughTheLab) {
  ModeMachine mode;
  mode.enter(Mode::editor);
  EXPECT_THROW(mode.enter(Mode::ready), std::logic_error);
  mode.enter(Mode::lab);
  mode.enter(Mode::ready);
  EXPECT_THROW(mode.enter(Mode::editor), std::logic_error);
}

}  // namespace
}  // namespace jumplab
