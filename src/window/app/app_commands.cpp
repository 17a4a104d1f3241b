// What the keys and menu items do.

#include "window/app/app.h"
#include "window/ui/dialogs/file_requests.h"

namespace jumplab {

void App::carry_out(Command command, bool with_shift) {
  Dialogs& dialogs = ui_.dialogs();
  Run& run = bench_.run();
  switch (command) {
    case Command::toggle_overlay:
      preferences_.overlay.enabled = !preferences_.overlay.enabled;
      break;
    case Command::toggle_panels: toggle_panels(); break;
    case Command::play_demo: bench_.play_demo(); break;
    case Command::play_level: bench_.play_level(); break;
    case Command::restart: bench_.play().on() ? bench_.play_again() : bench_.restart(); break;
    case Command::toggle_pause:
      menus_.shown() ? menus_.steer(MenuMove::back) : run.set_paused(!run.paused());
      break;
    case Command::step_back: run.step_back(); break;
    case Command::step_forward: bench_.step_forward(); break;
    case Command::rewind: run.set_rewinding(true); break;
    case Command::previous_mark: run.seek_mark(-1); break;
    case Command::next_mark: run.seek_mark(1); break;
    case Command::slower: run.step_speed(-1); break;
    case Command::faster: run.step_speed(1); break;
    case Command::mark_in: run.mark_start(); break;
    case Command::mark_out: run.mark_end(); break;
    case Command::toggle_loop:
      run.mode() == Run::Mode::loop ? run.seek(run.marked()->first - 1) : run.loop();
      break;
    case Command::watch: run.watch(); break;
    case Command::play_on: run.play_on(); break;
    case Command::reset_zoom:
      bench_.editing() ? camera_.show_whole(bench_.editor().level()) : camera_.reset_zoom();
      break;
    case Command::swap_tunings: bench_.swap_tunings(); break;
    case Command::call_ghost_back: run.call_ghost_back(); break;
    case Command::undo: bench_.undo(); break;
    case Command::redo: bench_.redo(); break;
    case Command::find:
      preferences_.panels = true;
      preferences_.tab = Tab::tune;
      ui_.start_search();
      break;
    case Command::toggle_help:
      if (bench_.play().on()) run.set_paused(true);
      dialogs.shown() == Dialog::help ? dialogs.close() : dialogs.show(Dialog::help);
      break;
    case Command::toggle_mute:
      preferences_.presentation.muted = !preferences_.presentation.muted;
      bench_.messages().tell(preferences_.presentation.muted ? "Sound is off" : "Sound is on");
      break;
    case Command::choose_bindings: dialogs.show(Dialog::bindings); break;
    case Command::toggle_full_screen: window_.toggle_full_screen(); break;
    case Command::screenshot: screenshot_due_ = true; break;
    case Command::cancel: cancel(); break;
    case Command::quit: quit(); break;
    default: carry_out_in_editor(command, with_shift); carry_out_on_files(command);
  }
}

void App::carry_out_in_editor(Command command, bool fine) {
  Editor& editor = bench_.editor();
  switch (command) {
    case Command::toggle_editor: return toggle_editor(std::nullopt);
    case Command::play_from_pointer: return toggle_editor(ui_.pointer_in_level());
    case Command::new_level: return bench_.new_level();
    case Command::erase: return editor.erase();
    case Command::duplicate: return editor.duplicate();
    case Command::select_all: return editor.select_all();
    case Command::nudge_left: return editor.nudge({-1, 0}, fine);
    case Command::nudge_right: return editor.nudge({1, 0}, fine);
    case Command::nudge_up: return editor.nudge({0, -1}, fine);
    case Command::nudge_down: return editor.nudge({0, 1}, fine);
    default: return;
  }
}

void App::carry_out_on_files(Command command) {
  const bool level = bench_.save_means_level();
  if (command == Command::save) command = level ? Command::save_level : Command::save_tuning;
  if (command == Command::save_as) {
    command = level ? Command::save_level_as : Command::save_tuning_as;
  }

  Dialogs& dialogs = ui_.dialogs();
  const Document& document = bench_.document();
  switch (command) {
    case Command::open: return dialogs.ask_for_file(request_to_open(bench_));
    case Command::choose_map_roles: return dialogs.ask_for_roles(bench_);
    case Command::save_tuning:
      if (const Origin own = document.draft().saved.origin;
          !own.built_in() && !document.would_lose_content(own.path)) {
        return void(bench_.save_tuning(own.path));
      }
      [[fallthrough]];
    case Command::save_tuning_as: return dialogs.ask_for_file(request_to_save_tuning(bench_));
    case Command::save_level:
      if (const Origin own = document.level().origin;
          !own.built_in() && !is_map(own.path) && !document.level_would_lose_content(own.path)) {
        return void(bench_.save_level(own.path));
      }
      [[fallthrough]];
    case Command::save_level_as: return dialogs.ask_for_file(request_to_save_level(bench_));
    case Command::export_tuning: return dialogs.show(Dialog::export_tuning);
    case Command::save_replay: return dialogs.ask_for_file(request_to_save_replay(bench_));
    case Command::save_test: return dialogs.ask_for_file(request_to_save_test(bench_));
    default: return;
  }
}

void App::toggle_panels() {
  if (bench_.play().on()) {
    bench_.visit_lab();
    preferences_.panels = true;
  } else if (bench_.play().phase() == PlayMode::Phase::in_lab && !bench_.editing()) {
    bench_.return_to_game();
  } else {
    preferences_.panels = !preferences_.panels;
  }
}

void App::toggle_editor(std::optional<Vec2> play_from) {
  bench_.editing() ? bench_.stop_editing(play_from) : bench_.start_editing();
}

void App::cancel() {
  if (Gui::close_menus(ui_.dialogs().shown() ? 1 : 0)) return;
  const bool has_problem = bench_.notice() && bench_.notice()->kind != Notice::Kind::news;
  if (bench_.play().on()) {
    bench_.run().set_paused(true);
  } else if (!ui_.dialogs().shown() && !has_problem && !ImGui::GetIO().WantTextInput) {
    bench_.editing() ? bench_.editor().cancel() : bench_.run().stop_tape();
  }
  ui_.dialogs().close();
  bench_.dismiss_notice();
}

// Asking twice is the answer to the question.
void App::quit() {
  if (settings_) settings_->save(preferences_, bench_.messages());
  if (!bench_.make_safe_to_quit() && ui_.dialogs().shown() != Dialog::quit) {
    ui_.dialogs().show(Dialog::quit);
  } else {
    quitting_ = true;
  }
}

}  // namespace jumplab
