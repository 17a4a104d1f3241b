#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "physics/player/input.h"
#include "session/settings/command_id.h"
#include "session/settings/key.h"

namespace jumplab {

// The four directions, then each row of the table of buttons.
#define JUMPLAB_ACTION(name, ...) name,
enum class Action { left, right, up, down, JUMPLAB_BUTTONS(JUMPLAB_ACTION) };
#undef JUMPLAB_ACTION
#define JUMPLAB_NAME(name, ...) #name,
inline constexpr auto action_names =
    std::to_array<std::string_view>({"left", "right", "up", "down", JUMPLAB_BUTTONS(JUMPLAB_NAME)});
#undef JUMPLAB_NAME

// By their place on an Xbox pad, in the order that SDL has them. The triggers count as buttons.
enum class PadButton : std::uint8_t {
  a,
  b,
  x,
  y,
  back,
  guide,
  start,
  left_stick,
  right_stick,
  left_bumper,
  right_bumper,
  up,
  down,
  left,
  right,
  left_trigger,
  right_trigger,
};
inline constexpr auto pad_button_names = std::to_array<std::string_view>(
    {"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB", "Pad up", "Pad down",
     "Pad left", "Pad right", "LT", "RT"});

// Which inputs of one device do each action. An input does at most one.
template <typename Source>
struct BindingTable {
  static constexpr std::size_t most_for_an_action = 4;

  std::array<std::vector<Source>, action_names.size()> sources;

  const std::vector<Source>& of(Action action) const {
    return sources.at(static_cast<std::size_t>(action));
  }

  std::optional<Action> action_of(Source source) const {
    for (std::size_t action = 0; action < sources.size(); ++action) {
      for (const Source bound : sources.at(action)) {
        if (bound == source) return static_cast<Action>(action);
      }
    }
    return std::nullopt;
  }

  void unbind(Source source) {
    for (std::vector<Source>& bound : sources) std::erase(bound, source);
  }

  // It becomes the first, which is the one that signs and hints name.
  void bind(Action action, Source source) {
    unbind(source);
    std::vector<Source>& bound = sources.at(static_cast<std::size_t>(action));
    bound.insert(bound.begin(), source);
    if (bound.size() > most_for_an_action) bound.pop_back();
  }

  bool operator==(const BindingTable&) const = default;
};

struct Bindings {
  Bindings();  // The usual ones.

  BindingTable<Key> keys;
  BindingTable<PadButton> buttons;

  bool operator==(const Bindings&) const = default;
};

// As in "Ctrl+S", for each command that has keys.
struct ShortcutNames : std::map<CommandId, std::string> {
  std::string_view of(CommandId id) const { return contains(id) ? std::string_view(at(id)) : ""; }
};

// What to call each action's input when telling the player what to press.
struct ControlNames {
#define JUMPLAB_LABEL(name, help, label, ...) label,
  std::array<std::string, action_names.size()> of_action{"Left", "Right", "Up", "Down",
                                                         JUMPLAB_BUTTONS(JUMPLAB_LABEL)};
#undef JUMPLAB_LABEL
  std::string move = "Arrows";
  const ShortcutNames* shortcuts = nullptr;

  std::string_view keys_of(CommandId id) const {
    return shortcuts != nullptr ? shortcuts->of(id) : "";
  }
  // With each "{jump}", "{move}" and the like replaced.
  std::string filled_in(std::string text) const;
};

using KeyNamer = std::string (*)(Key);
ControlNames names_on_keyboard(const Bindings& bindings, KeyNamer name_of_key);
ControlNames names_on_pad(const Bindings& bindings);

}  // namespace jumplab
