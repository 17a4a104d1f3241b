#pragma once

#include "files/storage/best_runs.h"
#include "session/document/messages.h"
#include "session/play/mode_machine.h"
#include "session/run/run.h"

namespace jumplab {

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
