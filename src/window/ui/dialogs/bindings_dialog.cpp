#include <fmt/format.h>

#include "window/platform/events.h"
#include "window/ui/dialogs/dialogs.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

template <typename Source, typename Namer>
void draw_bound(UiContext& ui, BindingTable<Source>& table, Action action, float column,
                Namer name_of_source) {
  const IdScope id(std::to_string(column));
  const std::vector<Source> bound = table.of(action);
  for (std::size_t index = 0; index < bound.size(); ++index) {
    index == 0 ? ImGui::SameLine(column) : ImGui::SameLine(0, px(3));
    const std::string name = elided(name_of_source(bound[index]), px(90));
    if (ImGui::Button(fmt::format("{}###{}", name, index).c_str())) table.unbind(bound[index]);
    ui.landmarks.mark(name, "binding");
    tooltip("Click to remove it.");
  }
}

}  // namespace

bool draw_bindings_dialog(UiContext& ui) {
  std::optional<Action>& waiting_for = ui.rebinder.waiting_for;
  Bindings& bindings = ui.preferences.bindings;
  text("Keys and buttons", palette::text, Font::bold);
  paragraph(
      "Signs and hints name the first of each. The left stick always moves. A key that plays is "
      "then "
      "a shortcut only with Alt.",
      palette::text_soft, px(760));
  for (std::size_t index = 0; index < action_names.size(); ++index) {
    const auto action = static_cast<Action>(index);
    const IdScope id(action_names.at(index));
    ImGui::AlignTextToFramePadding();
    text(action_names.at(index));
    ImGui::SameLine(px(80));
    if (option_button(waiting_for == action ? "Press it…###add" : "Add###add",
                      waiting_for == action, px(84))) {
      waiting_for = action;
    }
    ui.landmarks.mark(action_names.at(index), "add");
    draw_bound(ui, bindings.keys, action, px(180), name_of_key);
    draw_bound(ui, bindings.buttons, action, px(580), [](PadButton button) {
      return pad_button_names.at(static_cast<std::size_t>(button));
    });
  }
  ImGui::Spacing();
  const bool done = button(ui, "Done");
  ImGui::SameLine();
  if (button(ui, "Back to the usual ones")) bindings = {};
  return !done;
}

}  // namespace jumplab
