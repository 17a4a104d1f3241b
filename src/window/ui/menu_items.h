#pragma once

#include <string>

#include "window/ui/ui_context.h"

namespace jumplab {

// `id` keeps the menu the same one while its title changes.
bool begin_menu(UiContext& ui, std::string_view id, const std::string& title);

bool menu_item(UiContext& ui, const std::string& label, std::string_view aside, bool ticked = false,
               bool enabled = true);
// The commands that name this menu.
void command_items(UiContext& ui, std::string_view menu);
bool catalogue_item(UiContext& ui, const CatalogueEntry& entry, const Origin& open);

}  // namespace jumplab
