#include "session/workbench/workbench.h"

#include "files/reports/trace_text.h"

namespace jumplab {

Workbench::Workbench(Document& document, const Start& start, const WorkbenchOptions& options)
    : frame_budget(options.clock),
      user_folder(options.user_folder),
      way_of_work(options.way_of_work),
      page(options.page),
      document_(&document),
      run_(History(start, options.history_budget)) {
  if (page) messages.leave_out((page->home / "").string());
}

const BlindTest* Workbench::blind_test() const {
  return blind_test_ && mode_.has_game() && document_->tunings().other() ? &*blind_test_ : nullptr;
}

Tuning Workbench::tuning_to_play() const {
  const Tuning& tuning = document_->tuning();
  return mode_.in_game() && !game_.assists_on ? without_assists(tuning) : tuning;
}

void Workbench::change(const Edit& edit) {
  follow_run();
  edit(*document_);
  follow_document();
}

bool Workbench::attempt(const Edit& edit) {
  return messages.attempt([&] { change(edit); });
}

void Workbench::start_level(std::optional<Seed> seed) {
  if (!mode_.editing()) open_level_in_run(seed);
  if (mode_.game_waits() && !document_->levels().open_had(game_.terrain())) mode_.end_game();
}

Run Workbench::exchange_run(Run other) {
  mode_.end_game();
  std::swap(run_, other);
  follow_run();
  return other;
}

void Workbench::advance(Duration elapsed) {
  messages.age(elapsed);
  if (mode_.editing()) return;
  change([](Document&) {});  // A level that was changed in the past waits for play to go on.
  run_.breakpoints().armed = !mode_.in_game();
  if (!game_.waits_at_start(run_)) run_.advance(elapsed, frame_budget);
  follow_run();
}

void Workbench::run_ticks(TickNumber count) {
  run_.run_ticks(count);
  follow_run();
}

void Workbench::apply(const Change& change) {
  run_.apply(change);
  follow_run();
}

void Workbench::open_level_in_run(std::optional<Seed> seed) {
  run_.stop_tape();
  run_.apply(OpenLevel{
      std::make_shared<const Start>(Start{document_->level().terrain, tuning_to_play(),
                                          seed.value_or(simulation().fresh_start().seed)})});
  if (mode_.in_game()) game_.begin(run_);
}

void Workbench::follow_run() {
  if (mode_.editing()) return;
  document_->return_to(simulation().stage().terrain);
  const bool was_playing = mode_.is(Mode::playing);
  game_.follow(run_, messages);
  if (was_playing && mode_.is(Mode::finished) && game_.counts()) note_time_of_feel();
  if (!run_.tape()) return;
  if (game_.assists_on || !mode_.in_game()) {
    document_->edit_tuning(run_.open_tuning(), "The tape's changes");
  }
  const std::optional<TapePlayer> finished = run_.take_finished_tape();
  if (!finished || finished->unmet().empty()) return;
  messages.tell(unmet_text(finished->unmet().front(), finished->tape().name), Notice::Kind::error);
}

void Workbench::note_time_of_feel() {
  const Tunings& tunings = document_->tunings();
  change_blind_test([&](BlindTest& test) {
    // They may have swapped since the goal.
    const bool is_open = game_.tuning() == tuning_to_play();
    const int number =
        test.number_of(is_open ? tunings.open_slot() : other_than(tunings.open_slot()));
    std::optional<double>& best = test.times.at(static_cast<std::size_t>(number - 1));
    const double seconds = simulation().world().goal_time.value_or(0);
    best = std::min(best.value_or(seconds), seconds);
  });
}

// A changed level, like a changed tuning, acts only from the moment that play goes on.
void Workbench::follow_document() {
  if (const Tuning tuning = tuning_to_play(); run_.open_tuning() != tuning) run_.retune(tuning);
  const std::optional<TuningDraft>& other = document_->tunings().other();
  run_.set_ghost(other && other->current != document_->tuning() ? &other->current : nullptr);

  const bool live = !mode_.editing() && run_.playback() == Playback::live && !run_.in_past();
  if (!live || simulation().stage().terrain == document_->levels().open().current) return;
  const Player player = simulation().player();
  const bool same_level = document_->levels().open_had(simulation().stage().terrain);
  open_level_in_run({});
  const Box room = simulation().level().bounds();
  if (same_level && player.alive() &&
      room.contains({player.position.x, std::max(player.position.y, 0.0)})) {
    run_.apply(PlacePlayer{player.position});
  }
}

}  // namespace jumplab
