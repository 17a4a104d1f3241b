#include "input/shortcuts.h"

#include <algorithm>
#include <array>

namespace jumplab {
namespace {

// clang-format off
constexpr auto table = std::to_array<Shortcut>({
  {.command = Command::toggle_overlay, .keys = "H", .meaning = "Show or hide the overlay", .letter = 'h'},
  {.command = Command::toggle_panels, .keys = "Tab", .meaning = "Show or hide all panels", .key = Key::tab},
  {.command = Command::restart, .keys = "R", .meaning = "Restart the level", .letter = 'r'},
  {.command = Command::toggle_pause, .keys = "P", .meaning = "Pause or play", .letter = 'p'},
  {.command = Command::step_back, .keys = ",", .meaning = "One tick back", .letter = ',', .key = Key::comma, .repeats = true},
  {.command = Command::step_forward, .keys = ".", .meaning = "One tick forward", .letter = '.', .key = Key::period, .repeats = true},
  {.command = Command::rewind, .keys = "Backspace", .meaning = "Rewind, while held", .key = Key::backspace},
  {.command = Command::previous_mark, .keys = "[", .meaning = "To the previous mark", .key = Key::left_bracket, .repeats = true},
  {.command = Command::next_mark, .keys = "]", .meaning = "To the next mark", .key = Key::right_bracket, .repeats = true},
  {.command = Command::slower, .keys = "-", .meaning = "Slower", .key = Key::minus},
  {.command = Command::faster, .keys = "=", .meaning = "Faster", .key = Key::equals},
  {.command = Command::mark_in, .keys = "I", .meaning = "Start the marked range here", .letter = 'i'},
  {.command = Command::mark_out, .keys = "O", .meaning = "End the marked range here", .letter = 'o'},
  {.command = Command::toggle_loop, .keys = "L", .meaning = "Loop the marked range while tuning", .letter = 'l'},
  {.command = Command::watch, .keys = "V", .meaning = "Watch the recording", .letter = 'v'},
  {.command = Command::play_on, .keys = "Enter", .meaning = "Play on from here, dropping the rest", .key = Key::enter},
  {.command = Command::reset_zoom, .keys = "0", .meaning = "Fit the view again", .key = Key::zero},
  {.command = Command::swap_tunings, .keys = "B", .meaning = "Swap the tunings A and B", .letter = 'b'},
  {.command = Command::call_ghost_back, .keys = "G", .meaning = "Call the ghost back", .letter = 'g'},
  {.command = Command::undo, .keys = "Ctrl+Z", .meaning = "Undo", .letter = 'z', .control = true, .repeats = true},
  {.command = Command::redo, .keys = "Ctrl+Shift+Z", .meaning = "Redo", .letter = 'z', .control = true, .shift = true, .repeats = true},
  {.command = Command::find, .keys = "Ctrl+F", .meaning = "Find a slider", .letter = 'f', .control = true},
  {.command = Command::open, .keys = "Ctrl+O", .meaning = "Open a tuning, level, tape or replay", .letter = 'o', .control = true},
  {.command = Command::save, .keys = "Ctrl+S", .meaning = "Save the tuning", .letter = 's', .control = true},
  {.command = Command::save_as, .keys = "Ctrl+Shift+S", .meaning = "Save the tuning under a new name", .letter = 's', .control = true, .shift = true},
  {.command = Command::export_tuning, .keys = "Ctrl+E", .meaning = "Export the tuning", .letter = 'e', .control = true},
  {.command = Command::save_replay, .keys = "Ctrl+R", .meaning = "Save the run as a replay", .letter = 'r', .control = true},
  {.command = Command::save_test, .keys = "Ctrl+T", .meaning = "Save the marked range as a test", .letter = 't', .control = true},
  {.command = Command::toggle_help, .keys = "F1", .meaning = "This list", .key = Key::f1},
  {.command = Command::toggle_full_screen, .keys = "F11", .meaning = "Full screen", .key = Key::f11},
  {.command = Command::screenshot, .keys = "F12", .meaning = "Save a screenshot", .key = Key::f12},
  {.command = Command::cancel, .keys = "Esc", .meaning = "Close a dialog, or stop a tape", .key = Key::escape},
  {.command = Command::quit, .keys = "Ctrl+Q", .meaning = "Quit", .letter = 'q', .control = true},
});
// clang-format on

// A Cyrillic or Greek layout prints no Latin letters, so there the US positions stand in.
char letter_on(const KeyEvent& event) {
  const bool is_letter_key = event.key >= Key::a && event.key <= Key::z;
  if (event.symbol != 0 || !is_letter_key) return event.symbol;
  return static_cast<char>('a' + static_cast<int>(event.key) - static_cast<int>(Key::a));
}

}  // namespace

std::span<const Shortcut> shortcuts() {
  return table;
}

const Shortcut& shortcut_for(Command command) {
  return *std::ranges::find(table, command, &Shortcut::command);
}

std::optional<Command> command_for(const KeyEvent& event) {
  if (!event.down) return std::nullopt;
  const char letter = letter_on(event);
  for (const Shortcut& shortcut : table) {
    const bool same_key = (shortcut.letter != 0 && shortcut.letter == letter) ||
                          (shortcut.key != Key{} && shortcut.key == event.key);
    const bool same_modifiers =
        shortcut.control == event.control && (!event.control || shortcut.shift == event.shift);
    if (same_key && same_modifiers && (shortcut.repeats || !event.repeat)) return shortcut.command;
  }
  return std::nullopt;
}

}  // namespace jumplab
