#include "window/ui/ui.h"

#include "window/ui/widgets/basics.h"

namespace jumplab {

Box Ui::draw(UiContext& ui, PlayMenus& menus) {
  ui.landmarks.clear();
  Box level = Box::between({}, vec(ImGui::GetIO().DisplaySize));
  const bool in_a_game = ui.bench.mode().in_game();
  if (in_a_game) menus.handle_mouse(level);
  if (!in_a_game) level = draw_panels(ui, level);
  if (!ui.shell.dialog) draw_notices(ui, level);
  if (!ui.shell.dialog && !in_a_game) draw_question(ui, level);  // It waits for the lab.
  dialogs_.draw(ui);
  return level;
}

Box Ui::draw_panels(UiContext& ui, Box level) {
  if (ui.preferences.panels) {
    level.top = draw_top_bar(ui, presets_);
    const double panel_width = level.width() < px(1200) ? px(330) : px(360);
    const Box panel{level.right - panel_width, level.top, level.right, level.bottom};
    ui.bench.mode().editing() ? editor_panel_.draw(ui, panel) : side_panel_.draw(ui, panel);
    level.right -= panel_width;
  }
  const double whole_left = level.left;
  if (ui.preferences.shows_rooms() && ui.rooms.has_any() && level.width() > px(400)) {
    level.left += level.width() < px(840) ? px(190) : px(230);
  }
  if (ui.preferences.panels && !ui.bench.mode().editing()) {
    const double timeline_top =
        std::max(level.bottom - Timeline::height(ui.preferences), level.top + 1);
    timeline_.draw(ui, {whole_left, timeline_top, level.right, level.bottom});
    level.bottom = timeline_top;
  }
  if (level.left > whole_left) {
    rooms_panel_.draw(ui, {whole_left, level.top, level.left, level.bottom});
  }
  ui.landmarks.mark("level", level);
  mouse_.handle(ui, level);
  return level;
}

}  // namespace jumplab
