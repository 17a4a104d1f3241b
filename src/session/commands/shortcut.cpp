#include "session/commands/shortcut.h"

#include <algorithm>
#include <array>
#include <utility>

namespace jumplab {
namespace {

// Letters go by what is printed on the key, and these by its position. Comma and period do both.
constexpr auto named_keys = std::to_array<std::pair<std::string_view, Key>>({
    {"Tab", Key::tab},          {"Enter", Key::enter},
    {"Esc", Key::escape},       {"Backspace", Key::backspace},
    {"Delete", Key::backspace}, {"Delete", Key::delete_forward},
    {",", Key::comma},          {".", Key::period},
    {"[", Key::left_bracket},   {"]", Key::right_bracket},
    {"-", Key::minus},          {"=", Key::equals},
    {"0", Key::zero},           {"F1", Key::f1},
    {"F11", Key::f11},          {"F12", Key::f12},
    {"Arrows", Key::left},      {"Arrows", Key::right},
    {"Arrows", Key::up},        {"Arrows", Key::down},
});

// A Cyrillic or Greek layout prints no Latin letters, so there the US positions stand in.
char printed_on(const KeyEvent& event) {
  if (event.symbol == ',' || event.symbol == '.') return event.symbol;
  if (event.symbol >= 'a' && event.symbol <= 'z') {
    return static_cast<char>(event.symbol - 'a' + 'A');
  }
  if (event.symbol != 0 || event.key < Key::a || event.key > Key::z) return 0;
  return static_cast<char>('A' + static_cast<int>(event.key) - static_cast<int>(Key::a));
}

}  // namespace

bool Shortcut::has_key(const KeyEvent& event) const {
  const std::string_view name = keys.substr(keys.rfind('+') + 1);
  return (name.size() == 1 && name.front() == printed_on(event)) ||
         std::ranges::count(named_keys, std::pair(name, event.key)) > 0;
}

bool Shortcut::is_pressed_by(const KeyEvent& event) const {
  const bool shift = keys.find("Shift+") != std::string_view::npos;
  // Shift is also the dash key, so without Ctrl it does not hinder a plain shortcut.
  const bool same_modifiers = keys.starts_with("Ctrl+") == event.control &&
                              (shift == event.shift || (!event.control && !shift));
  return event.down && has_key(event) && same_modifiers &&
         (repeats == Repeats::yes || !event.repeat);
}

}  // namespace jumplab
