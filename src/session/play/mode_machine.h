#pragma once

#include <stdexcept>

namespace jumplab {

enum class Mode {
  lab,
  editor,  // The run stands still.
  // The rest are the steps of a game.
  choosing_tuning,
  ready,  // The clock waits for the first touch of the controls.
  playing,
  finished,
};

constexpr bool leads_to(Mode from, Mode to) {
  switch (to) {
    case Mode::lab: return true;
    case Mode::editor: return from == Mode::lab || from == Mode::editor;
    case Mode::choosing_tuning:
    case Mode::ready: return from != Mode::editor;
    case Mode::playing: return from == Mode::ready || from == Mode::lab;
    case Mode::finished: return from == Mode::playing;
  }
  return false;
}

// Where the user is. A game that is left for the lab waits, until it is entered again or ended.
class ModeMachine {
 public:
  Mode now() const { return now_; }
  bool is(Mode mode) const { return now_ == mode; }
  bool editing() const { return is(Mode::editor); }
  bool in_game() const { return !is(Mode::lab) && !editing(); }
  bool game_waits() const { return has_game_ && !in_game(); }

  void enter(Mode next) {
    if (!leads_to(now_, next)) throw std::logic_error("no way leads to that mode from this one");
    now_ = next;
    has_game_ = has_game_ || in_game();
  }
  void end_game() {
    if (in_game()) now_ = Mode::lab;
    has_game_ = false;
  }

 private:
  Mode now_ = Mode::lab;
  bool has_game_ = false;
};

}  // namespace jumplab
