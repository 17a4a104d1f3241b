#pragma once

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
  struct Clicked {
    std::size_t part = 0;
    std::optional<std::uint32_t> tile;
  };

  void draw_level_and_view(UiContext& ui, ImportChoices& wanted) const;
  void draw_parts(UiContext& ui, ImportChoices& wanted) const;
  void draw_preview(UiContext& ui, ImportChoices& wanted);
  void draw_clicked(UiContext& ui, ImportChoices& wanted);
  void draw_role_button(UiContext& ui, std::size_t part, const std::string& label,
                        ImportChoices& wanted) const;
  void draw_notes(const UiContext& ui) const;
  std::vector<Clicked> pieces_at(Vec2 point, double reach) const;
  void choose(const ImportChoices& choices);

  Path path_;
  ImportChoices choices_;
  Map map_;
  Reading reading_;
  Import import_;
  SharedLevel terrain_;  // Of that.
  std::vector<std::pair<std::size_t, Amount>> rows_;
  std::vector<Clicked> clicked_;
};

}  // namespace jumplab
