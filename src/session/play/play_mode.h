#pragma once

#include "files/storage/best_runs.h"
#include "session/document/messages.h"
#include "session/run/run.h"

namespace jumplab {

// A level played as a game: against the clock, and against the best run so far.
class PlayMode {
 public:
  enum class Phase {
    off,
    in_lab,  // On a visit, from which play can go on.
    choosing_tuning,
    ready,  // The clock waits for the first touch of the controls.
    playing,
    finished,
  };

  explicit PlayMode(std::optional<Path> folder_of_best_runs)
      : best_runs_(std::move(folder_of_best_runs)) {}

  // For a run that stands at its level's start.
  void begin(const Run& run);
  void ask_for_tuning() { phase_ = Phase::choosing_tuning; }
  // Call before each frame. While this is true, no time should pass.
  bool waits_at_start(Run& run);
  // Call after each frame. It pauses the run soon after the goal.
  void follow(Run& run, Messages& messages);

  void visit_lab(const Run& run);
  // The time still counts if nothing was played or moved in the lab.
  void come_back(const Run& run);
  void end() { phase_ = Phase::off; }

  const std::shared_ptr<const Terrain>& terrain() const { return start_.terrain; }
  Phase phase() const { return phase_; }
  bool on() const { return phase_ != Phase::off && phase_ != Phase::in_lab; }
  // False for practice: a run that a tape, the lab or a change of tuning has had a part in.
  bool counts() const { return standing_ != Standing::practice; }
  // As it was when this try began.
  const std::optional<FinishedRun>& best() const { return best_; }

  bool assists_on = true;  // Whether coyote time, the buffer and pit grace are on.

 private:
  enum class Standing { fair, practice, timed };

  bool is_fair(const Run& run) const;
  void keep_time(const Run& run, Messages& messages);

  Phase phase_ = Phase::off;
  BestRuns best_runs_;
  Start start_;
  TickNumber start_tick_ = 0;
  Standing standing_ = Standing::fair;
  std::optional<FinishedRun> best_;
  World left_at_;
};

}  // namespace jumplab
