#include "window/ui/menu_items.h"

#include <fmt/format.h>

#include "window/ui/widgets/basics.h"

namespace jumplab {

bool begin_menu(UiContext& ui, std::string_view id, const std::string& title) {
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  ui.landmarks.mark(
      std::string(id) + " menu",
      Box::between(corner, corner + Vec2{text_width(title), ImGui::GetFrameHeight()}));
  return ImGui::BeginMenu(fmt::format("{}###{}", title, id).c_str());
}

bool menu_item(UiContext& ui, const std::string& label, std::string_view aside, bool ticked,
               bool enabled) {
  const bool chosen = ImGui::MenuItem(label.c_str(), std::string(aside).c_str(), ticked, enabled);
  ui.landmarks.mark(label, "item");
  return chosen;
}

void command_item(UiContext& ui, const std::string& label, Command command, bool ticked,
                  bool enabled) {
  if (menu_item(ui, label, shortcut_for(command).keys, ticked, enabled)) {
    ui.commands.push_back(command);
  }
}

bool catalogue_item(UiContext& ui, const CatalogueEntry& entry, const Origin& open) {
  return menu_item(ui, entry.name, entry.description, open.built_in() && open.name == entry.name);
}

}  // namespace jumplab
