#include <gmock/gmock.h>

#include "files/formats/tape_file.h"
#include "files/text/words.h"
#include "session/input/controls.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(EveryButton, IsPressedByItsUsualKeyAndPadButtonAndByNoOther) {
  const Stage stage = Rig(flat_level()).simulation().stage();
  const Bindings usual;
  for (const ButtonInfo& button : button_table) {
    const auto action = static_cast<Action>(find_word(button.name, action_names).value());
    Input expected;
    button.in(expected) = {.held = true, .pressed = true};
    Controls keyboard;
    keyboard.handle(KeyEvent{.key = usual.keys.of(action).at(0), .down = true});
    EXPECT_EQ(keyboard.take_input(stage), expected) << button.name;
    Controls pad;
    pad.handle(PadEvent{0, PadEvent::ButtonMoved{usual.buttons.of(action).at(0), true}});
    EXPECT_EQ(pad.take_input(stage), expected) << button.name;
  }
}

TEST(EveryButton, GoesThroughATapeInEachOfItsStates) {
  for (const ButtonInfo& button : button_table) {
    for (const Button state : {Button{true, true}, Button{true, false}, Button{false, true}}) {
      Stretch stretch{3};
      button.in(stretch.input) = state;
      const Tape read = read_tape(write_tape({.lines = {{1, stretch}, {2, stretch}}}), "tape");
      ASSERT_EQ(read.lines.size(), 2U);
      for (const TapeLine& line : read.lines) {
        EXPECT_EQ(std::get<Stretch>(line.content), stretch) << button.name;
      }
    }
  }
}

}  // namespace
}  // namespace jumplab
