#pragma once

#include "session/editor/editor.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// Takes the user between the lab, the editor and a game, and leaves the run as each needs it. The
// lab allows any playback. The editor has the run paused, and a game has it live at full speed.
class ModeSwitcher {
 public:
  ModeSwitcher(Workbench& bench, Editor& editor) : bench_(&bench), editor_(&editor) {}

  void start_editing();
  // Plays the edited level, from its spawn unless a place is given.
  void stop_editing(std::optional<Vec2> player_centre = {});

  // From its start. If it was made for another tuning than the open one, it first asks which.
  void play_level();
  void play_again();
  void play_with_level_tuning();
  void set_assists(bool assists_on);
  // In a blind test.
  void swap_feels();
  void reveal_feels();
  void resume();
  // Paused on the very tick.
  void visit_lab();
  // The same, but if that would end a blind test, only at the second asking.
  void ask_to_visit_lab();
  void return_to_game();

 private:
  void run_as_a_game();

  Workbench* bench_;
  Editor* editor_;
};

}  // namespace jumplab
