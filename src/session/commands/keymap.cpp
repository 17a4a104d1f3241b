#include "session/commands/keymap.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace jumplab {
namespace {

// From Key::a on, by usage code. Blanks stand for keys that print nothing.
constexpr std::string_view us_layout = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890     -=[]\\ ;'`,./";

// These are the same on every layout.
constexpr auto fixed_keys = std::to_array<std::pair<std::string_view, Key>>({
    {"Tab", Key::tab},
    {"Enter", Key::enter},
    {"Enter", Key::keypad_enter},
    {"Esc", Key::escape},
    {"Backspace", Key::backspace},
    {"Delete", Key::delete_forward},
    {"Delete", Key::backspace},
    {"F1", Key::f1},
    {"F2", Key::f2},
    {"F11", Key::f11},
    {"F12", Key::f12},
    {"Arrows", Key::left},
    {"Arrows", Key::right},
    {"Arrows", Key::up},
    {"Arrows", Key::down},
    {"-", Key::keypad_minus},
    {"=", Key::keypad_plus},
});

Key key_at(std::size_t place) {
  return static_cast<Key>(static_cast<std::size_t>(Key::a) + place % us_layout.size());
}

std::string_view chord_of(const Command& row, Keymap::Host host) {
  const Shortcut& shortcut = row.shortcut;
  return host == Keymap::Host::browser ? shortcut.in_a_browser.value_or(shortcut.keys)
                                       : shortcut.keys;
}

std::string_view last_key_of(std::string_view chord) {
  return chord.substr(chord.rfind('+') + 1);
}

// Gives each character of a shortcut a key that no other has.
class CharacterKeys {
 public:
  struct Keys {
    std::string name;  // Of the first.
    std::vector<Key> all;
  };

  CharacterKeys(KeyNamer printed_on, const BindingTable<Key>& playing, Keymap::Host host)
      : printed_on_(printed_on) {
    for (const Command& row : commands()) {
      const std::string_view name = last_key_of(chord_of(row, host));
      if (name.size() == 1) keys_[name];
    }
    for (auto& [character, keys] : keys_) claim_printed(character, keys);
    if (keys_.at("=").all.empty()) claim_printed("+", keys_.at("="));
    for (auto& [character, keys] : keys_) claim_us_position(character, keys);
    for (auto& [character, keys] : keys_) {
      for (std::size_t step = 1; keys.all.empty() && step < us_layout.size(); ++step) {
        const Key key = key_at(us_layout.find(character) + step);
        if (!playing.action_of(key)) claim(key, print_of(key), keys);
      }
    }
  }

  Keys of(std::string_view name) const {
    Keys keys = keys_.contains(name) ? keys_.at(name) : Keys{std::string(name)};
    for (const auto& [fixed_name, key] : fixed_keys) {
      if (fixed_name == name) keys.all.push_back(key);
    }
    return keys;
  }

 private:
  std::string print_of(Key key) const {
    return printed_in_the_us(key).empty() ? "" : printed_on_(key);
  }

  void claim(Key key, std::string_view name, Keys& keys) {
    if (name.empty() || !claimed_.insert(key).second) return;
    if (keys.all.empty()) keys.name = name;
    keys.all.push_back(key);
  }

  void claim_printed(std::string_view character, Keys& keys) {
    for (std::size_t place = 0; place < us_layout.size(); ++place) {
      if (print_of(key_at(place)) == character) claim(key_at(place), character, keys);
    }
  }

  // A keyboard for Cyrillic or Greek has the Latin letters on it too. A sign works in both places.
  void claim_us_position(std::string_view character, Keys& keys) {
    const Key key = key_at(us_layout.find(character));
    const bool is_letter = key <= Key::z;
    if (!is_letter) claim(key, print_of(key), keys);
    if (is_letter && keys.all.empty()) claim(key, character, keys);
  }

  KeyNamer printed_on_;
  std::map<std::string_view, Keys> keys_;
  std::set<Key> claimed_;
};

}  // namespace

Keymap::Keymap(KeyNamer printed_on, const BindingTable<Key>& playing, Host host) {
  const CharacterKeys characters(printed_on, playing, host);
  for (const Command& row : commands()) {
    const std::string_view chord = chord_of(row, host);
    const std::string_view name = last_key_of(chord);
    const CharacterKeys::Keys keys = characters.of(name);
    const bool control = chord.starts_with("Ctrl+");
    const bool shift = chord.find("Shift+") != std::string_view::npos;

    for (const Key key : keys.all) {
      const bool alt = !control && row.scopes != in_editor && playing.action_of(key).has_value();
      entries_.push_back({&row, key, control, shift, alt});
      if (name == "Arrows") entries_.push_back({&row, key, control, true, alt});
      names_.try_emplace(row.id, fmt::format("{}{}{}{}", control ? "Ctrl+" : "", alt ? "Alt+" : "",
                                             shift ? "Shift+" : "", keys.name));
    }
  }
}

const Command* Keymap::command_for(const KeyEvent& event, Scope scope) const {
  for (const Entry& entry : entries_) {
    const Command& row = *entry.command;
    const bool same_keys = entry.key == event.key && entry.control == event.control &&
                           entry.shift == event.shift && entry.alt == event.alt;
    const bool fires =
        event.down && (!event.repeat || row.shortcut.repeats == Shortcut::Repeats::yes);
    if (same_keys && fires && (row.scopes & scope) != 0) return &row;
  }
  return nullptr;
}

bool Keymap::is_key_of(CommandId id, Key key) const {
  return std::ranges::any_of(
      entries_, [&](const Entry& entry) { return entry.key == key && entry.command->id == id; });
}

std::string printed_in_the_us(Key key) {
  const std::size_t place = static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::a);
  return place < us_layout.size() && us_layout[place] != ' ' ? std::string(1, us_layout[place])
                                                             : "";
}

// Esc and Start give up. They, F1 and Tab must always get one out, and a key with Ctrl never plays.
bool Rebinder::offer(const KeyEvent& key, const Keymap& keymap, Bindings& bindings) {
  if (!waiting_for || !key.down) return false;
  if (key.control || key.repeat || key.key == Key::f1 || key.key == Key::tab || key.key == Key{}) {
    return true;
  }
  if (key.key != Key::escape) {
    if (const Command* const command = keymap.command_for({.key = key.key, .down = true}, in_lab)) {
      news_ = "That key now needs Alt to be the shortcut for: " + std::string(command->help);
    }
    note_taking_from(bindings.keys.action_of(key.key));
    bindings.keys.bind(*waiting_for, key.key);
  }
  waiting_for.reset();
  return true;
}

bool Rebinder::offer(PadButton button, Bindings& bindings) {
  if (!waiting_for) return false;
  if (button != PadButton::start) {
    note_taking_from(bindings.buttons.action_of(button));
    bindings.buttons.bind(*waiting_for, button);
  }
  waiting_for.reset();
  return true;
}

void Rebinder::note_taking_from(std::optional<Action> action) {
  if (action && action != waiting_for) {
    news_ = "That was taken away from: " +
            std::string(action_names.at(static_cast<std::size_t>(*action)));
  }
}

}  // namespace jumplab
