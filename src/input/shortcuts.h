#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "input/key.h"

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
  undo,
  redo,
  find,
  open,
  save,
  save_as,
  export_tuning,
  save_replay,
  save_test,
  toggle_help,
  toggle_full_screen,
  screenshot,
  cancel,
  quit,
};

struct Shortcut {
  Command command{};
  std::string_view keys;  // As shown to the user.
  std::string_view meaning;
  // Letters go by what is printed on the key, and all else by its position.
  char letter = 0;
  Key key{};
  bool control = false;
  bool shift = false;  // Told apart only together with control: alone, it is the dash key.
  bool repeats = false;
};

std::span<const Shortcut> shortcuts();
const Shortcut& shortcut_for(Command command);
std::optional<Command> command_for(const KeyEvent& event);

}  // namespace jumplab
