#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "session/settings/key.h"

namespace jumplab {

// What a shortcut or a menu item asks for.
enum class Command {
  toggle_overlay,
  toggle_panels,
  restart,
  toggle_pause,
  step_back,
  step_forward,
  rewind,
  previous_mark,
  next_mark,
  slower,
  faster,
  mark_in,
  mark_out,
  toggle_loop,
  watch,
  play_on,
  reset_zoom,
  swap_tunings,
  call_ghost_back,
  toggle_editor,
  play_from_pointer,
  erase,
  duplicate,
  select_all,
  nudge_left,
  nudge_right,
  nudge_up,
  nudge_down,
  new_level,
  choose_map_roles,
  save_level,
  save_level_as,
  save_tuning,
  save_tuning_as,
  undo,
  redo,
  find,
  open,
  save,
  save_as,
  export_tuning,
  save_replay,
  save_test,
  play_demo,
  play_level,
  toggle_mute,
  choose_bindings,
  toggle_help,
  toggle_full_screen,
  screenshot,
  cancel,
  quit,
};

// Some keys mean one thing in the lab and another in the editor. A game has only a few.
enum class KeyScope { lab, editor, lab_and_editor, game };

struct Shortcut {
  Command command{};
  std::string_view keys;  // As shown to the user.
  std::string_view meaning;
  // Letters go by what is printed on the key, and all else by its position.
  char letter = 0;
  Key key{};
  bool control = false;
  bool shift =
      false;  // In play it is told apart only together with control: alone, it is the dash key.
  bool repeats = false;
  KeyScope scope = KeyScope::lab_and_editor;
  bool in_game = false;

  bool works_in(KeyScope mode) const {
    return mode == KeyScope::game ? in_game : scope == KeyScope::lab_and_editor || scope == mode;
  }
};

std::span<const Shortcut> shortcuts();
// With no keys, if it is only in a menu.
Shortcut shortcut_for(Command command);
std::optional<Command> command_for(const KeyEvent& event, KeyScope mode = KeyScope::lab);

}  // namespace jumplab
