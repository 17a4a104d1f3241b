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
  {.command = Command::step_forward, .keys = ".", .meaning = "One tick forward", .letter = '.', .key = Key::period, .repeats = true},
  {.command = Command::open, .keys = "Ctrl+O", .meaning = "Open a tuning, level or tape", .letter = 'o', .control = true},
  {.command = Command::save, .keys = "Ctrl+S", .meaning = "Save the tuning", .letter = 's', .control = true},
  {.command = Command::save_as, .keys = "Ctrl+Shift+S", .meaning = "Save the tuning under a new name", .letter = 's', .control = true, .shift = true},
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
