#include <fmt/format.h>

#include <stdexcept>

#include "files/formats/level_file.h"
#include "files/formats/setting_text.h"
#include "files/formats/tape_file.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

std::string axis_words(double tilt, std::string_view axis, std::string_view less,
                       std::string_view more) {
  if (tilt == 0) return "";
  if (std::abs(tilt) == 1) return fmt::format(" {}", tilt < 0 ? less : more);
  return fmt::format(" {}={}", axis, tilt);
}

// The plain word already means a press if the button was not held before.
std::string button_words(Button button, bool held_before, std::string_view name) {
  std::string words;
  if (button.held) {
    words = fmt::format(fmt::runtime(button.pressed || held_before ? " {}" : " held={}"), name);
  }
  if (button.pressed && (!button.held || held_before)) {
    words += name == "jump" ? " tap" : fmt::format(" tap={}", name);
  }
  return words;
}

std::string stretch_line(const Stretch& stretch, const Input& before) {
  const Input& input = stretch.input;
  std::string line = std::to_string(stretch.ticks) +
                     axis_words(input.move.x, "x", "left", "right") +
                     axis_words(input.move.y, "y", "up", "down");
  for (const ButtonInfo& button : button_table) {
    line += button_words(button.in(input), button.in(before).held, button.name);
  }
  return line;
}

std::string change_line(const Change& change) {
  return std::visit(
      Overloaded{
          [](const Setting& setting) {
            return fmt::format("set {} {}", setting.parameter->key,
                               value_text(*setting.parameter, setting.value));
          },
          [](Restart) -> std::string { return "restart"; },
          [](const OpenLevel&) -> std::string { throw std::logic_error("a tape has one level"); },
          [](const PlacePlayer& place) {
            return fmt::format("place {} {}{}", place.at.x, place.at.y,
                               place.respawn_there ? " respawn" : "");
          },
          [](const BallGroup& group) { return "add_balls " + write_ball_group(group); },
          [](RemoveBall remove) { return fmt::format("remove_ball {}", remove.ball); },
          [](ClearBalls) -> std::string { return "clear_balls"; },
          [](const MouseJoint& hand) {
            return fmt::format("grab {} {} {}", hand.ball, hand.target.x, hand.target.y);
          },
          [](ReleaseBall) -> std::string { return "release"; },
          [](Revision revision) { return fmt::format("physics {}", static_cast<int>(revision)); }},
      change);
}

std::string expect_line(const Expectation& expectation) {
  return std::visit(
      Overloaded{[](const ExpectNumber& number) {
                   return fmt::format("expect {} {} {}",
                                      column_names.at(static_cast<std::size_t>(number.column)),
                                      number.value + 0.0, number.tolerance);
                 },
                 [](const ExpectBound& bound) {
                   return fmt::format("expect {} {} {}",
                                      column_names.at(static_cast<std::size_t>(bound.column)),
                                      relation_names.at(static_cast<std::size_t>(bound.relation)),
                                      bound.value + 0.0);
                 },
                 [](ExpectNoEvent absent) {
                   return fmt::format("expect no event {}", name_of(absent.event));
                 },
                 [](PitStage stage) { return fmt::format("expect pit {}", name_of(stage)); },
                 [](Event event) { return fmt::format("expect event {}", name_of(event)); }},
      expectation);
}

}  // namespace

std::string write_tape(const Tape& tape) {
  std::string text = fmt::format("format {}\n", tape_format);
  if (!tape.level.empty()) text += fmt::format("level \"{}\"\n", escaped_line(tape.level.name));
  if (!tape.tuning.empty()) text += fmt::format("tuning \"{}\"\n", escaped_line(tape.tuning.name));
  if (tape.seed) text += fmt::format("seed {}\n", static_cast<std::uint64_t>(*tape.seed));

  Input before;
  const auto stretch_line_in_turn = [&](const Stretch& stretch) {
    std::string line = stretch_line(stretch, before);
    if (stretch.ticks > 0) before = stretch.input;
    return line;
  };
  for (const TapeLine& line : tape.lines) {
    text += std::visit(
        Overloaded{stretch_line_in_turn, [](const Change& change) { return change_line(change); },
                   [](const Expectation& expectation) { return expect_line(expectation); }},
        line.content);
    text += '\n';
  }
  return text;
}

}  // namespace jumplab
