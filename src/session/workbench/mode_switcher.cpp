#include "session/workbench/mode_switcher.h"

namespace jumplab {

void ModeSwitcher::start_editing() {
  if (bench_->mode().in_game()) visit_lab();
  bench_->mode().enter(Mode::editor);
  Run& run = bench_->run();
  run.stop_tape();
  run.set_rewinding(false);
  run.set_paused(true);
  run.controls().release_all();
}

void ModeSwitcher::stop_editing(std::optional<Vec2> player_centre) {
  if (editor_->dragging()) editor_->cancel();
  bench_->change([&](Document& document) {
    bench_->mode().enter(Mode::lab);
    // A mere look at the editor does not cost a game its run.
    const bool unchanged = bench_->simulation().stage().terrain == document.levels().open().current;
    if (bench_->mode().game_waits() && unchanged && !player_centre) return;
    bench_->start_level();
    if (player_centre) {
      bench_->apply(
          PlacePlayer{*player_centre - bench_->simulation().stage().upright_body.centre(), true});
    }
    resume();
  });
}

void ModeSwitcher::play_level() {
  if (bench_->mode().editing()) stop_editing();
  bench_->messages.dismiss_notices();
  bench_->set_blind_test({});
  bench_->mode().enter(Mode::choosing_tuning);
  play_again();
  // A level whose tuning does not load has none to offer.
  succeeds([&] {
    const Document& document = bench_->document();
    if (bench_->simulation().level().tuning.empty() ||
        load_tuning_for(document.level()).file.tuning == document.tuning()) {
      return;
    }
    bench_->mode().enter(Mode::choosing_tuning);
    bench_->run().set_paused(true);
  });
}

void ModeSwitcher::play_again() {
  bench_->change([&](Document&) { bench_->start_level(); });
  run_as_a_game();
}

void ModeSwitcher::play_with_level_tuning() {
  const auto take_tuning = [&](Document& document) {
    document.take_level_tuning();
    bench_->start_level();
  };
  if (bench_->attempt(take_tuning)) run_as_a_game();
}

void ModeSwitcher::set_assists(bool assists_on) {
  bench_->change([&](Document&) {
    bench_->game().assists_on = assists_on;
    if (bench_->mode().is(Mode::ready)) bench_->start_level();
  });
}

void ModeSwitcher::swap_feels() {
  if (bench_->blind_test() == nullptr) return;
  bench_->change([&](Document& document) {
    document.swap_tunings();
    if (bench_->mode().is(Mode::ready)) bench_->start_level();
  });
}

void ModeSwitcher::reveal_feels() {
  bench_->change_blind_test([](BlindTest& test) { test.revealed = true; });
}

void ModeSwitcher::resume() {
  bench_->change_blind_test([](BlindTest& test) { test.is_asked_to_end = false; });
  if (!bench_->mode().is(Mode::finished)) bench_->run().set_paused(false);
}

void ModeSwitcher::ask_to_visit_lab() {
  const BlindTest* const test = bench_->blind_test();
  if (test == nullptr || test->revealed || test->is_asked_to_end) return visit_lab();
  bench_->run().set_paused(true);
  bench_->change_blind_test([](BlindTest& asked) { asked.is_asked_to_end = true; });
}

void ModeSwitcher::visit_lab() {
  bench_->run().set_paused(true);
  bench_->change([&](Document&) { bench_->game().visit_lab(bench_->run()); });
  if (const BlindTest* const test = bench_->blind_test()) {
    reveal_feels();
    bench_->messages.tell(
        fmt::format("Feel {}. {}", test->solution(), what_differs(bench_->document().tunings())));
  }
  if (bench_->game().assists_on) return;
  bench_->messages.tell(
      "The lab plays on with the sliders' values, so coyote time, buffer and pit grace are back "
      "here.");
}

void ModeSwitcher::return_to_game() {
  bench_->change([&](Document&) {
    bench_->game().come_back(bench_->run());
    run_as_a_game();
  });
  if (bench_->mode().is(Mode::ready)) play_again();  // With whatever was tuned meanwhile.
}

void ModeSwitcher::run_as_a_game() {
  bench_->change_blind_test([](BlindTest& test) { test.is_asked_to_end = false; });
  bench_->run().set_speed(1);
  bench_->run().set_rewinding(false);
  bench_->run().play_on();
}

}  // namespace jumplab
