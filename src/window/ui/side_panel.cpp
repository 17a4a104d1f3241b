#include "window/ui/side_panel.h"

#include "window/render/imgui/gui.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void draw_tabs(UiContext& ui) {
  ImGui::PushFont(gui_font(Font::bold));
  float spare = ImGui::GetContentRegionAvail().x;
  for (const std::string_view name : tab_names) spare -= text_width(name);
  const float padding = spare / tab_names.size();
  for (std::size_t index = 0; index < tab_names.size(); ++index) {
    const std::string name(tab_names.at(index));
    if (index > 0) ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton(name.c_str(), {text_width(name) + padding, px(34)})) {
      ui.preferences.tab = static_cast<Tab>(index);
    }
    ui.landmarks.mark(name, "tab");

    const Box box = last_item_box();
    const bool chosen = ui.preferences.tab == static_cast<Tab>(index);
    paint_text(name, box.centre(), anchor::centre,
               chosen || ImGui::IsItemHovered() ? palette::text : palette::text_dim);
    if (chosen) paint_box({box.left, box.bottom - px(2), box.right, box.bottom}, palette::accent);
  }
  ImGui::PopFont();
}

}  // namespace

void SidePanel::draw(UiContext& ui, const Box& area) {
  constexpr ImGuiWindowFlags flags = fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus;
  const double tabs_end = area.top + px(36);

  place_next_window({area.left, area.top, area.right, tabs_end});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ImGui::GetStyle().WindowPadding.x, 0});
  ImGui::Begin("tabs", nullptr, flags | ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  draw_tabs(ui);
  ImGui::End();

  // A window for each tab, so that each keeps its own scroll position.
  place_next_window({area.left, tabs_end, area.right, area.bottom});
  const std::string name(tab_names.at(static_cast<std::size_t>(ui.preferences.tab)));
  ImGui::Begin(name.c_str(), nullptr, flags);
  switch (ui.preferences.tab) {
    case Tab::tune: tune_.draw(ui); break;
    case Tab::compare: compare_.draw(ui); break;
    case Tab::reach: draw_reach_panel(ui); break;
    case Tab::inspect: draw_inspect_panel(ui); break;
    case Tab::log: log_.draw(ui); break;
    case Tab::level: draw_level_panel(ui); break;
  }
  ImGui::End();
}

}  // namespace jumplab
