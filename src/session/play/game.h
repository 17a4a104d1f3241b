#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "files/storage/best_runs.h"
#include "session/document/draft.h"
#include "session/document/messages.h"
#include "session/run/run.h"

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
  bool has_game() const { return has_game_; }  // It goes on, or waits.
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

// The tunings A and B as a playtester meets them: as "feel 1" and "feel 2", in an order of chance.
struct BlindTest {
  Slot first = Slot::a;
  bool revealed = false;
  bool is_asked_to_end = false;                // By a visit to the lab, which would reveal them.
  std::array<std::optional<double>, 2> times;  // The best of this test, with feel 1 and feel 2.

  int number_of(Slot slot) const { return slot == first ? 1 : 2; }
  // As in "1 is B, and 2 is A".
  std::string solution() const {
    return fmt::format("1 is {}, and 2 is {}", name_of(first), name_of(other_than(first)));
  }
};

// As in "A is heavy, and B is floaty.", or the values in which two versions of one tuning differ.
// Both slots must be filled.
std::string what_differs(const Tunings& tunings);

// A level played as a game: against the clock, and against the best run so far.
class Game {
 public:
  Game(ModeMachine& mode, std::optional<Path> folder_of_best_runs)
      : mode_(&mode), best_runs_(std::move(folder_of_best_runs)) {}

  // For a run that stands at its level's start.
  void begin(const Run& run);
  // Call before each frame. While this is true, no time should pass.
  bool waits_at_start(Run& run);
  // Call after each frame. It pauses the run soon after the goal.
  void follow(Run& run, Messages& messages);

  void visit_lab(const Run& run);
  // The time still counts if nothing was played or moved in the lab.
  void come_back(const Run& run);

  const std::shared_ptr<const Terrain>& terrain() const { return start_.terrain; }
  const Tuning& tuning() const { return start_.tuning; }
  // False for practice: a run that a tape, the lab or a change of tuning has had a part in.
  bool counts() const { return standing_ != Standing::practice; }
  // As it was when this try began.
  const std::optional<FinishedRun>& best() const { return best_; }

  bool assists_on = true;  // Whether coyote time, the buffer and pit grace are on.

 private:
  enum class Standing { fair, practice, timed };

  bool is_fair(const Run& run) const;
  void keep_time(const Run& run, Messages& messages);

  ModeMachine* mode_;
  BestRuns best_runs_;
  Start start_;
  TickNumber start_tick_ = 0;
  Standing standing_ = Standing::fair;
  std::optional<FinishedRun> best_;
  World left_at_;
};

}  // namespace jumplab
