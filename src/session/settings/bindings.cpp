#include "session/settings/bindings.h"

namespace jumplab {
namespace {

template <typename Source, typename Namer>
ControlNames names_from(const BindingTable<Source>& table, Namer name_of) {
  ControlNames names;
  for (std::size_t action = 0; action < action_names.size(); ++action) {
    const std::vector<Source>& bound = table.sources.at(action);
    names.of_action.at(action) = bound.empty() ? "(no key)" : name_of(bound.front());
  }
  return names;
}

}  // namespace

Bindings::Bindings()
    : keys{{{{Key::left, Key::a}, {Key::right, Key::d}, {Key::up, Key::w}, {Key::down, Key::s}}}},
      buttons{{{{PadButton::left}, {PadButton::right}, {PadButton::up}, {PadButton::down}}}} {
#define JUMPLAB_LIST(...) {__VA_ARGS__}
#define JUMPLAB_BIND(name, help, label, usual_keys, usual_buttons)                   \
  keys.sources.at(static_cast<std::size_t>(Action::name)) = JUMPLAB_LIST usual_keys; \
  buttons.sources.at(static_cast<std::size_t>(Action::name)) = JUMPLAB_LIST usual_buttons;
  JUMPLAB_BUTTONS(JUMPLAB_BIND);
}

std::string ControlNames::filled_in(std::string text) const {
  const auto replace = [&](std::string_view word, const std::string& name) {
    const std::string mark = std::string("{").append(word).append("}");
    for (std::size_t at = text.find(mark); at != std::string::npos;
         at = text.find(mark, at + name.size())) {
      text.replace(at, mark.size(), name);
    }
  };
  if (text.find('{') == std::string::npos) return text;
  for (std::size_t action = 0; action < action_names.size(); ++action) {
    replace(action_names.at(action), of_action.at(action));
  }
  replace("move", move);
  return text;
}

ControlNames names_on_keyboard(const Bindings& bindings, KeyNamer name_of_key) {
  ControlNames names = names_from(bindings.keys, name_of_key);
  const std::string directions = "{up} {left} {down} {right}";
  const std::string arrows = names_from(Bindings().keys, name_of_key).filled_in(directions);
  if (names.filled_in(directions) != arrows) names.move = names.filled_in(directions);
  return names;
}

ControlNames names_on_pad(const Bindings& bindings) {
  ControlNames names = names_from(bindings.buttons, [](PadButton button) {
    return std::string(pad_button_names.at(static_cast<std::size_t>(button)));
  });
  names.move = "Stick";
  return names;
}

}  // namespace jumplab
