#include "files/storage/built_ins.h"
#include "session/workbench/workbench.h"

namespace jumplab {

void Workbench::play_demo() {
  if (open_level(std::string(course_names.front()))) play_level();
}

void Workbench::play_next_level() {
  if (open_next_level()) play_level();
}

void Workbench::play_level() {
  if (editing_) stop_editing();
  dismiss_notice();
  play_.ask_for_tuning();  // Play mode must be on for the restart, which then takes it further.
  play_again();
  Messages ignored;  // A level whose tuning does not load has none to offer.
  ignored.attempt([&] {
    if (simulation().level().tuning.empty() ||
        load_tuning_for(document_.level()).file.tuning == document_.tuning()) {
      return;
    }
    play_.ask_for_tuning();
    run_.set_paused(true);
  });
}

void Workbench::play_again() {
  start_level(simulation().fresh_start().seed);
  run_as_a_game();
}

void Workbench::play_with_level_tuning() {
  if (messages_.attempt([&] { document_.take_level_tuning(); })) play_again();
}

void Workbench::set_assists(bool assists_on) {
  play_.assists_on = assists_on;
  if (play_.phase() == PlayMode::Phase::ready) start_level(simulation().fresh_start().seed);
  follow_document();
}

void Workbench::visit_lab() {
  run_.set_paused(true);
  play_.visit_lab(run_);
  if (!play_.assists_on) {
    messages_.tell(
        "The lab plays on with the sliders' values, so coyote time, buffer and pit grace are back "
        "here.");
  }
  follow_document();
}

void Workbench::return_to_game() {
  if (editing_) stop_editing();
  play_.come_back(run_);
  run_as_a_game();
  follow_document();
  if (play_.phase() == PlayMode::Phase::ready) play_again();  // With whatever was tuned meanwhile.
}

void Workbench::run_as_a_game() {
  run_.set_speed(1);
  run_.set_rewinding(false);
  run_.play_on();
}

Tuning Workbench::tuning_to_play() const {
  return play_.on() && !play_.assists_on ? without_assists(document_.tuning()) : document_.tuning();
}

}  // namespace jumplab
