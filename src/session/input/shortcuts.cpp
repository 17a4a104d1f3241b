#include "session/input/shortcuts.h"

#include <algorithm>
#include <array>

namespace jumplab {
namespace {

constexpr KeyScope lab = KeyScope::lab;
constexpr KeyScope editor = KeyScope::editor;

// The first that matches counts.
// clang-format off
constexpr auto table = std::to_array<Shortcut>({
  {.command = Command::toggle_overlay, .keys = "H", .meaning = "Show or hide the overlay", .letter = 'h', .scope = lab},
  {.command = Command::toggle_panels, .keys = "Tab", .meaning = "Panels; or lab and game", .key = Key::tab, .in_game = true},
  {.command = Command::restart, .keys = "R", .meaning = "Restart the level", .letter = 'r', .scope = lab, .in_game = true},
  {.command = Command::toggle_pause, .keys = "P", .meaning = "Pause or play", .letter = 'p', .scope = lab, .in_game = true},
  {.command = Command::step_back, .keys = ",", .meaning = "One tick back", .letter = ',', .key = Key::comma, .repeats = true, .scope = lab},
  {.command = Command::step_forward, .keys = ".", .meaning = "One tick forward", .letter = '.', .key = Key::period, .repeats = true, .scope = lab},
  {.command = Command::rewind, .keys = "Backspace", .meaning = "Rewind, while held", .key = Key::backspace, .scope = lab},
  {.command = Command::previous_mark, .keys = "[", .meaning = "To the previous mark", .key = Key::left_bracket, .repeats = true, .scope = lab},
  {.command = Command::next_mark, .keys = "]", .meaning = "To the next mark", .key = Key::right_bracket, .repeats = true, .scope = lab},
  {.command = Command::slower, .keys = "-", .meaning = "Slower", .key = Key::minus, .scope = lab},
  {.command = Command::faster, .keys = "=", .meaning = "Faster", .key = Key::equals, .scope = lab},
  {.command = Command::mark_in, .keys = "I", .meaning = "Start the marked range here", .letter = 'i', .scope = lab},
  {.command = Command::mark_out, .keys = "O", .meaning = "End the marked range here", .letter = 'o', .scope = lab},
  {.command = Command::toggle_loop, .keys = "L", .meaning = "Loop the marked range while tuning", .letter = 'l', .scope = lab},
  {.command = Command::watch, .keys = "V", .meaning = "Watch the recording", .letter = 'v', .scope = lab},
  {.command = Command::play_on, .keys = "Enter", .meaning = "Play on from here, dropping the rest", .key = Key::enter, .scope = lab},
  {.command = Command::reset_zoom, .keys = "0", .meaning = "Fit the view again", .key = Key::zero},
  {.command = Command::swap_tunings, .keys = "B", .meaning = "Swap the tunings A and B", .letter = 'b', .scope = lab},
  {.command = Command::call_ghost_back, .keys = "G", .meaning = "Call the ghost back", .letter = 'g', .scope = lab},
  {.command = Command::toggle_editor, .keys = "E", .meaning = "Edit the level", .letter = 'e', .scope = lab},
  {.command = Command::play_from_pointer, .keys = "Shift+E", .meaning = "Play from the pointer", .letter = 'e', .shift = true, .scope = editor},
  {.command = Command::toggle_editor, .keys = "E", .meaning = "Play from the spawn", .letter = 'e', .scope = editor},
  {.command = Command::erase, .keys = "Delete", .meaning = "Delete the selection", .key = Key::delete_forward, .scope = editor},
  {.command = Command::erase, .key = Key::backspace, .scope = editor},
  {.command = Command::duplicate, .keys = "Ctrl+D", .meaning = "Duplicate the selection", .letter = 'd', .control = true, .scope = editor},
  {.command = Command::select_all, .keys = "Ctrl+A", .meaning = "Select everything", .letter = 'a', .control = true, .scope = editor},
  {.command = Command::nudge_left, .keys = "Arrows", .meaning = "Nudge; with Shift, by a pixel", .key = Key::left, .repeats = true, .scope = editor},
  {.command = Command::nudge_right, .key = Key::right, .repeats = true, .scope = editor},
  {.command = Command::nudge_up, .key = Key::up, .repeats = true, .scope = editor},
  {.command = Command::nudge_down, .key = Key::down, .repeats = true, .scope = editor},
  {.command = Command::new_level, .keys = "Ctrl+N", .meaning = "Draw a new level", .letter = 'n', .control = true},
  {.command = Command::undo, .keys = "Ctrl+Z", .meaning = "Undo", .letter = 'z', .control = true, .repeats = true},
  {.command = Command::redo, .keys = "Ctrl+Shift+Z", .meaning = "Redo", .letter = 'z', .control = true, .shift = true, .repeats = true},
  {.command = Command::find, .keys = "Ctrl+F", .meaning = "Find a slider", .letter = 'f', .control = true, .scope = lab},
  {.command = Command::open, .keys = "Ctrl+O", .meaning = "Open a file or a map", .letter = 'o', .control = true},
  {.command = Command::save, .keys = "Ctrl+S", .meaning = "Save the tuning or the level", .letter = 's', .control = true},
  {.command = Command::save_as, .keys = "Ctrl+Shift+S", .meaning = "Save it under a new name", .letter = 's', .control = true, .shift = true},
  {.command = Command::export_tuning, .keys = "Ctrl+E", .meaning = "Export the tuning", .letter = 'e', .control = true},
  {.command = Command::save_replay, .keys = "Ctrl+R", .meaning = "Save the run as a replay", .letter = 'r', .control = true, .scope = lab},
  {.command = Command::save_test, .keys = "Ctrl+T", .meaning = "Save the marked range as a test", .letter = 't', .control = true, .scope = lab},
  {.command = Command::toggle_mute, .keys = "M", .meaning = "Sound on or off", .letter = 'm', .scope = lab, .in_game = true},
  {.command = Command::toggle_help, .keys = "F1", .meaning = "This list", .key = Key::f1, .in_game = true},
  {.command = Command::toggle_full_screen, .keys = "F11", .meaning = "Full screen", .key = Key::f11, .in_game = true},
  {.command = Command::screenshot, .keys = "F12", .meaning = "Save a screenshot", .key = Key::f12, .in_game = true},
  {.command = Command::cancel, .keys = "Esc", .meaning = "Close, cancel or stop", .key = Key::escape, .in_game = true},
  {.command = Command::quit, .keys = "Ctrl+Q", .meaning = "Quit", .letter = 'q', .control = true, .in_game = true},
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

Shortcut shortcut_for(Command command) {
  const auto* const found = std::ranges::find(table, command, &Shortcut::command);
  return found == table.end() ? Shortcut{command} : *found;
}

std::optional<Command> command_for(const KeyEvent& event, KeyScope mode) {
  if (!event.down) return std::nullopt;
  const char letter = letter_on(event);
  for (const Shortcut& shortcut : table) {
    const bool same_key = (shortcut.letter != 0 && shortcut.letter == letter) ||
                          (shortcut.key != Key{} && shortcut.key == event.key);
    const bool same_modifiers =
        shortcut.control == event.control &&
        (shortcut.shift == event.shift || (!event.control && !shortcut.shift));
    if (shortcut.works_in(mode) && same_key && same_modifiers &&
        (shortcut.repeats || !event.repeat)) {
      return shortcut.command;
    }
  }
  return std::nullopt;
}

}  // namespace jumplab
