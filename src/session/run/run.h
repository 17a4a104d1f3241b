#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>

#include "analysis/history/what_if.h"
#include "analysis/trace/tape_player.h"
#include "physics/world/simulation.h"
#include "session/input/controls.h"
#include "session/run/cues.h"
#include "session/run/tick_clock.h"

namespace jumplab {

// What the run pauses on.
class Breakpoints {
 public:
  bool armed = true;
  Events events;
  bool refused_press = false;
  bool head_bump = false;
  bool slip = false;  // Starting to slip in a pit, or being doomed by one.
  std::optional<ObstacleId> obstacle;

  // Call after each tick. Returns what was met, as in "land".
  std::optional<std::string> check(const Simulation& simulation);

  // Call when the run has jumped to another tick: a touch that is already going on is no new one.
  void start_from(const Simulation& simulation) { was_touching_ = is_touching(simulation); }

 private:
  bool is_touching(const Simulation& simulation) const;

  bool was_touching_ = false;
};

inline constexpr auto run_speeds = std::to_array<double>({0.05, 0.1, 0.25, 0.5, 1, 2, 4});

// What the passing of time does.
enum class Playback {
  live,   // Plays new ticks. In the past, that first drops what came after.
  watch,  // Shows the recorded ticks.
  loop,   // Repeats the marked range's inputs, with the open tuning.
};

// A simulation in real time, always recorded, and shown at any tick of its history.
//
// History and the open tuning are separate. Seeking shows the run as it was played, and the open
// tuning acts on it only from the moment play goes on.
class Run {
 public:
  explicit Run(History history);

  // Runs the ticks that one frame's time pays for, as far as `frame_budget` allows.
  void advance(Duration elapsed, FrameBudget& frame_budget);
  void advance(Duration elapsed) {
    FrameBudget unhurried;
    advance(elapsed, unhurried);
  }
  // Runs ticks at once and shows the last. In the past they are the recorded ones.
  void run_ticks(TickNumber count);

  void set_paused(bool paused);
  void set_speed(double speed) { speed_ = speed; }
  void step_speed(int direction);
  void set_rewinding(bool rewinding);
  // Pauses on a tick, or the nearest one that there is.
  void seek(TickNumber tick);
  // Pauses on the tick before, which in a loop is the looped one.
  void step_back();
  void seek_mark(int direction);

  // These three unpause.
  void play_on();
  void watch();
  void loop();

  void mark(std::optional<TickRange> range);
  // At the shown tick. The other end stays if it can, and else goes to that end of the run.
  void mark_start();
  void mark_end();

  // In the past, a change first drops what came after.
  void apply(const Change& change);
  void retune(const Tuning& tuning);

  bool has_dropped_ticks() const { return !dropped_.empty(); }
  // The number of ticks dropped since the last call.
  TickNumber take_drop_count() { return std::exchange(drop_count_, 0); }
  // Goes to the run as it was before the latest drop, and pauses where that was cut. Further calls
  // go to earlier ones, and then back to this one.
  void bring_back_dropped();

  void play(Tape tape);
  void stop_tape() { tape_.reset(); }
  const std::optional<TapePlayer>& tape() const { return tape_; }
  // Gives the tape up once its last tick has run.
  std::optional<TapePlayer> take_finished_tape();

  // With no tuning there is no ghost.
  void set_ghost(const Tuning* tuning);
  void set_ghost_rejoins(bool on_landing) { ghost_rejoins_ = on_landing; }
  void call_ghost_back();
  const std::optional<Ghost>& ghost() const { return ghost_; }

  std::vector<Cue> take_sound_cues() { return cue_detector_.take_cues(); }
  Controls& controls() { return controls_; }
  Breakpoints& breakpoints() { return breakpoints_; }

  const History& history() const { return history_; }
  const Playhead& shown() const { return past_ ? *past_ : history_.head(); }
  const Simulation& simulation() const { return shown().simulation; }
  const Tuning& open_tuning() const { return open_tuning_; }
  const std::optional<TickRange>& marked() const { return marked_; }
  const std::string& paused_on() const { return paused_on_; }  // Empty unless a breakpoint did it.
  Playback playback() const { return playback_; }
  double speed() const { return speed_; }
  bool paused() const { return paused_; }
  bool rewinding() const { return rewinding_; }
  bool in_past() const { return past_.has_value(); }

  // While paused in the past, or looping.
  std::optional<FuturePath> future() const;

  // How far to draw from the tick before the shown one toward it, from 0 to 1.
  double blend() const { return paused_ ? 1 : clock_.remainder(); }

 private:
  // The run as it was before it was cut.
  struct Dropped {
    Script script;
    TickNumber after = 0;

    TickNumber length() const { return script.last_tick() - after; }
  };

  void keep_dropped_ticks();
  void tick();
  void keep_looped_ticks();
  void tick_shown();
  void tick_live();
  void use_current_physics();
  void replay_ghost();
  void rewind(Duration elapsed);
  void show(TickNumber tick);
  void make_shown_tick_the_last();

  History history_;
  std::optional<Playhead> past_;  // What is shown, unless that is the head.
  Tuning open_tuning_;
  TickClock clock_;
  Controls controls_;
  CueDetector cue_detector_;
  Breakpoints breakpoints_;
  std::deque<Dropped> dropped_;  // The latest last.
  TickNumber drop_count_ = 0;
  std::optional<TapePlayer> tape_;
  std::optional<TickRange> marked_;
  std::optional<Playhead> loop_start_;
  std::optional<Ghost> ghost_;
  bool ghost_rejoins_ = true;
  std::string paused_on_;
  Playback playback_ = Playback::live;
  double speed_ = 1;
  bool paused_ = false;
  bool rewinding_ = false;
};

// How time is passing and what to do about it. Empty during ordinary play.
std::string run_status(const Run& run, const ShortcutNames& keys);
// Empty while the ticks keep up.
std::string slowdown_text(const Run& run, const FrameBudget& frame_budget);

}  // namespace jumplab
