// What the keys and menu items do.

#include "app/app.h"
#include "ui/dialogs/file_requests.h"

namespace jumplab {
namespace {

// The keys that a text field has no use for.
bool works_while_typing(Command command) {
  return command == Command::cancel || command == Command::toggle_help ||
         command == Command::toggle_full_screen || command == Command::screenshot;
}

}  // namespace

void App::handle_key(const KeyEvent& key) {
  const std::optional<Dialog> dialog = ui_.dialogs().shown();
  const bool typing = ImGui::GetIO().WantTextInput || (dialog && takes_the_keyboard(*dialog));
  if (key.key == shortcut_for(Command::rewind).key && !key.down) bench_.run().set_rewinding(false);
  // A release always counts, or a key that was down when typing began would stick.
  if ((!typing || !key.down) && bench_.run().controls().handle(key)) return;
  const std::optional<Command> command = command_for(key);
  if (!command) return;
  if (!typing || works_while_typing(*command)) {
    carry_out(*command);
  } else if (key.control && !dialog && *command != Command::undo && *command != Command::redo) {
    // It waits a frame for the field to hand in what was typed.
    Gui::end_typing();
    commands_.push_back(*command);
  }
}

void App::carry_out(Command command) {
  Dialogs& dialogs = ui_.dialogs();
  Run& run = bench_.run();
  switch (command) {
    case Command::toggle_overlay:
      preferences_.overlay.enabled = !preferences_.overlay.enabled;
      break;
    case Command::toggle_panels: preferences_.panels = !preferences_.panels; break;
    case Command::restart: bench_.restart(); break;
    case Command::toggle_pause: run.set_paused(!run.paused()); break;
    case Command::step_back: run.step_back(); break;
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
    case Command::reset_zoom: camera_.reset_zoom(); break;
    case Command::save_replay: dialogs.ask_for_file(request_to_save_replay(bench_)); break;
    case Command::save_test: dialogs.ask_for_file(request_to_save_test(bench_)); break;
    case Command::step_forward: bench_.step_forward(); break;
    case Command::swap_tunings: bench_.swap_tunings(); break;
    case Command::call_ghost_back: run.call_ghost_back(); break;
    case Command::undo: bench_.undo(); break;
    case Command::redo: bench_.redo(); break;
    case Command::find:
      preferences_.panels = true;
      preferences_.tab = Tab::tune;
      ui_.start_search();
      break;
    case Command::open: dialogs.ask_for_file(request_to_open(bench_)); break;
    case Command::save: save(); break;
    case Command::save_as: dialogs.ask_for_file(request_to_save_tuning(bench_)); break;
    case Command::export_tuning: dialogs.show(Dialog::export_tuning); break;
    case Command::toggle_help:
      dialogs.shown() == Dialog::help ? dialogs.close() : dialogs.show(Dialog::help);
      break;
    case Command::toggle_full_screen: window_.toggle_full_screen(); break;
    case Command::screenshot: screenshot_due_ = true; break;
    case Command::cancel: cancel(); break;
    case Command::quit: quit(); break;
  }
}

void App::cancel() {
  if (!ui_.dialogs().shown() && Gui::close_menus()) return;
  if (!ui_.dialogs().shown() && !bench_.notice() && !ImGui::GetIO().WantTextInput) {
    bench_.run().stop_tape();
  }
  ui_.dialogs().close();
  bench_.dismiss_notice();
}

void App::save() {
  const Origin tuning = bench_.document().draft().saved.origin;
  if (tuning.built_in() || bench_.document().would_lose_content(tuning.path)) {
    return ui_.dialogs().ask_for_file(request_to_save_tuning(bench_));
  }
  bench_.save_tuning(tuning.path);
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
