#include "window/ui/ui.h"

#include "window/ui/notice_view.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

Box Ui::draw_in_play(UiContext& ui, PlayMenus& menus) {
  ui.landmarks.clear();
  const Box screen = Box::between({}, vec(ImGui::GetIO().DisplaySize));
  menus.handle_mouse(ui, screen);
  if (!dialogs_.shown()) draw_notice(ui, screen);
  dialogs_.draw(ui);
  return screen;
}

Box Ui::draw(UiContext& ui) {
  ui.landmarks.clear();
  Box level = Box::between({}, vec(ImGui::GetIO().DisplaySize));
  if (ui.preferences.panels) {
    level.top = top_bar_.draw(ui);
    const double panel_width = level.width() < px(1200) ? px(330) : px(360);
    const Box panel{level.right - panel_width, level.top, level.right, level.bottom};
    ui.bench.editing() ? editor_panel_.draw(ui, panel) : side_panel_.draw(ui, panel);
    level.right -= panel_width;
  }
  if (ui.preferences.panels && !ui.bench.editing()) {
    const double timeline_top =
        std::max(level.bottom - Timeline::height(ui.preferences), level.top + 1);
    timeline_.draw(ui, {level.left, timeline_top, level.right, level.bottom});
    level.bottom = timeline_top;
  }
  ui.landmarks.mark("level", level);
  mouse_.handle(ui, level);
  if (!dialogs_.shown()) draw_notice(ui, level);
  if (!dialogs_.shown()) draw_question(ui, level);
  dialogs_.draw(ui);
  return level;
}

}  // namespace jumplab
