#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "session/commands/commands.h"
#include "session/settings/bindings.h"

namespace jumplab {

// The shortcuts as they are on one keyboard. This is the one place that turns a key and its
// modifiers into a command, and a command into the name of its keys.
//
// A shortcut is on the key that prints its character, or else where a US keyboard has that. If
// that key moves the player, the shortcut takes Alt.
class Keymap {
 public:
  struct Entry {
    const Command* command = nullptr;
    Key key{};
    bool control = false;
    bool shift = false;
    bool alt = false;
  };

  enum class Host { desktop, browser };

  // `printed_on` gives capitals, and nothing for a key that prints no character by itself.
  Keymap(KeyNamer printed_on, const BindingTable<Key>& playing, Host host = Host::desktop);

  // Null unless the event is a shortcut there, with exactly its modifiers.
  const Command* command_for(const KeyEvent& event, Scope scope) const;
  // Whatever the modifiers.
  bool is_key_of(CommandId id, Key key) const;

  const std::vector<Entry>& entries() const { return entries_; }
  const ShortcutNames& names() const { return names_; }

 private:
  std::vector<Entry> entries_;
  ShortcutNames names_;
};

// Of a US keyboard.
std::string printed_in_the_us(Key key);

// Binds the next key or button to an action.
class Rebinder {
 public:
  std::optional<Action> waiting_for;

  // Both return whether they took it.
  bool offer(const KeyEvent& key, const Keymap& keymap, Bindings& bindings);
  bool offer(PadButton button, Bindings& bindings);

  // What the last binding took the place of. Empty if nothing.
  std::string take_news() { return std::exchange(news_, {}); }

 private:
  void note_taking_from(std::optional<Action> action);

  std::string news_;
};

}  // namespace jumplab
