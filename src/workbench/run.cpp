#include "workbench/run.h"

#include <utility>

namespace jumplab {

void Run::advance(Duration elapsed) {
  if (paused_) return;
  clock_.add_frame(elapsed, simulation_.tuning().world.tick_rate);
  while (clock_.take_tick()) tick();
}

void Run::run_ticks(TickNumber count) {
  for (TickNumber done = 0; done < count; ++done) tick();
  clock_.fill();
}

void Run::tick() {
  const Input keys = controls_.take_input(simulation_.stage());
  if (tape_ && tape_->ticks_left() > 0) {
    tape_->step(simulation_);
  } else {
    simulation_.step(keys);
  }
  recent_past_.observe(simulation_);
}

void Run::set_paused(bool paused) {
  // A pause shows the last tick itself, so play must go on from there and not from before it.
  if (paused_ && !paused) clock_.fill();
  paused_ = paused;
}

void Run::apply(const Change& change) {
  const int teleports = simulation_.world().teleports;
  simulation_.apply(change);
  if (simulation_.world().teleports != teleports) recent_past_ = {};
}

void Run::start_over(Simulation simulation) {
  simulation_ = std::move(simulation);
  recent_past_ = {};
  tape_.reset();
}

void Run::play(Tape tape) {
  tape_.emplace(std::move(tape), simulation_);
}

std::optional<TapePlayer> Run::take_finished_tape() {
  if (!tape_ || tape_->ticks_left() > 0) return std::nullopt;
  tape_->finish();
  return std::exchange(tape_, std::nullopt);
}

}  // namespace jumplab
