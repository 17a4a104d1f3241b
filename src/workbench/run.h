#pragma once

#include <optional>

#include "analysis/recent_past.h"
#include "analysis/tape_player.h"
#include "input/controls.h"
#include "workbench/tick_clock.h"

namespace jumplab {

// A simulation running in real time, on the keyboard's input or a tape's.
class Run {
 public:
  explicit Run(Simulation simulation) : simulation_(std::move(simulation)) {}

  // Runs the ticks that one frame's time pays for.
  void advance(Duration elapsed);

  // Runs ticks at once, paused or not, and shows the last.
  void run_ticks(TickNumber count);

  void set_paused(bool paused);
  void apply(const Change& change);
  void retune(const Tuning& tuning) { simulation_.retune(tuning); }

  // Goes on with another simulation. Held keys stay held.
  void start_over(Simulation simulation);

  void play(Tape tape);
  void stop_tape() { tape_.reset(); }
  const std::optional<TapePlayer>& tape() const { return tape_; }
  // Gives the tape up once its last tick has run.
  std::optional<TapePlayer> take_finished_tape();

  Controls& controls() { return controls_; }
  const Simulation& simulation() const { return simulation_; }
  const RecentPast& recent_past() const { return recent_past_; }
  bool paused() const { return paused_; }

  // How far to draw from the tick before the last toward the last, from 0 to 1.
  double blend() const { return paused_ ? 1 : clock_.remainder(); }

 private:
  void tick();

  Simulation simulation_;
  TickClock clock_;
  Controls controls_;
  RecentPast recent_past_;
  std::optional<TapePlayer> tape_;
  bool paused_ = false;
};

}  // namespace jumplab
