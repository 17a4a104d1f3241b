#include "session/workbench/workbench.h"

#include <fmt/format.h>

#include "files/reports/trace_text.h"
#include "files/text/input_limits.h"

namespace jumplab {

Workbench::Workbench(const Setup& setup, const WorkbenchOptions& options)
    : document_(setup),
      run_(History(setup.start(), options.history_budget)),
      frame_budget_(options.clock),
      user_folder_(options.user_folder) {
  if (setup.replay) show_replay(*setup.replay);
  if (!setup.tape.lines.empty()) run_.play(setup.tape);
  if (options.play) play_.begin(run_);
  if (user_folder_) autosaver_.emplace(user_folder_->recovery(), document_, messages_);
  note_use(setup.tuning.origin);
  note_use(setup.level.origin);
}

void Workbench::advance(Duration elapsed) {
  messages_.age(elapsed);
  if (editing_) return;
  follow_run();
  follow_document();
  run_.breakpoints().armed = !play_.on();
  if (!play_.waits_at_start(run_)) run_.advance(elapsed, frame_budget_);
  follow_run();
}

void Workbench::run_ticks(TickNumber count) {
  run_.run_ticks(count);
  follow_run();
}

void Workbench::step_forward() {
  run_.set_paused(true);
  run_ticks(1);
}

void Workbench::restart() {
  run_.stop_tape();
  apply(Restart{});
}

void Workbench::apply(const Change& change) {
  run_.apply(change);
  follow_run();
}

bool Workbench::add_balls(const BallGroup& group) {
  return messages_.attempt([&] {
    if (std::ssize(simulation().balls()) + group.count > max_balls) {
      throw InputError({}, fmt::format("there can be at most {} balls", max_balls));
    }
    apply(group);
  });
}

void Workbench::answer(std::size_t index) {
  messages_.answer(index);
  follow_document();
}

void Workbench::start_level(Seed seed) {
  if (!editing_) open_level_in_run(seed);
  if (play_.phase() == PlayMode::Phase::in_lab && !document_.levels().open_had(play_.terrain())) {
    play_.end();
  }
  follow_document();
}

void Workbench::open_level_in_run(Seed seed) {
  run_.stop_tape();
  run_.apply(OpenLevel{
      std::make_shared<const Start>(Start{document_.level().terrain, tuning_to_play(), seed})});
  if (play_.on()) play_.begin(run_);
}

void Workbench::follow_run() {
  if (editing_) return;
  document_.return_to(simulation().stage().terrain);
  play_.follow(run_, messages_);
  if (!run_.tape()) return;
  if (play_.assists_on || !play_.on())
    document_.edit_tuning(run_.open_tuning(), "The tape's changes");
  const std::optional<TapePlayer> finished = run_.take_finished_tape();
  if (!finished || finished->unmet().empty()) return;
  messages_.tell(unmet_text(finished->unmet().front(), finished->tape().name), Notice::Kind::error);
}

// A changed level, like a changed tuning, acts only from the moment that play goes on.
void Workbench::follow_document() {
  if (const Tuning tuning = tuning_to_play(); run_.open_tuning() != tuning) run_.retune(tuning);
  const std::optional<TuningDraft>& other = document_.tunings().other();
  run_.set_ghost(other && other->current != document_.tuning() ? &other->current : nullptr);

  const bool live = !editing_ && run_.mode() == Run::Mode::live && !run_.in_past();
  if (!live || simulation().stage().terrain == document_.levels().open().current) return;
  const Player player = simulation().player();
  const bool same_level = document_.levels().open_had(simulation().stage().terrain);
  open_level_in_run(simulation().fresh_start().seed);
  const Box room = simulation().level().bounds();
  if (same_level && player.alive() &&
      room.contains({player.position.x, std::max(player.position.y, 0.0)})) {
    run_.apply(PlacePlayer{player.position});
  }
}

}  // namespace jumplab
