#pragma once

#include "files/storage/map_loader.h"
#include "physics/level/level.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// What each part of a map is taken as, over a picture of the level that this makes.
class RolesDialog {
 public:
  // Throws if the map does not load.
  RolesDialog(Path path, ImportChoices choices);

  // Returns whether it is still open.
  bool draw(UiContext& ui);

 private:
  void draw_level_and_view(UiContext& ui, ImportChoices& wanted) const;
  void draw_parts(UiContext& ui, ImportChoices& wanted) const;
  void draw_role_menu(UiContext& ui, std::size_t part, ImportChoices& wanted) const;
  void draw_notes(const UiContext& ui) const;
  void choose(const ImportChoices& choices);

  Path path_;
  ImportChoices choices_;
  Map map_;
  Import import_;
};

// The whole level in plain colours, as an item of `size` pixels.
void draw_level_preview(const Level& level, Vec2 size);

}  // namespace jumplab
