#include "ui/notice_view.h"

#include "ui/widgets/basics.h"

namespace jumplab {

void draw_notice(UiContext& ui, const Box& area) {
  const std::optional<Notice> notice = ui.bench.notice();
  if (!notice) return;
  const bool is_error = notice->kind != Notice::Kind::news;

  ImGui::SetNextWindowPos(im(Vec2{area.centre().x, area.bottom - px(44)}), ImGuiCond_Always,
                          im(anchor::bottom));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1));
  ImGui::PushStyleColor(ImGuiCol_Border, im(is_error ? palette::error : palette::solid_edge));
  ImGui::Begin(
      "notice", nullptr,
      fixed_window | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  if (is_error) {
    ImGui::AlignTextToFramePadding();
    text(notice->kind == Notice::Kind::error ? "Error" : "Note", palette::error, Font::bold);
    ImGui::SameLine();
  }
  paragraph(notice->text, palette::text,
            std::min(px(560), static_cast<float>(area.width()) - px(200)));
  if (is_error) {
    ImGui::SameLine();
    if (button(ui, "Dismiss")) ui.bench.dismiss_notice();
  }
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
}

}  // namespace jumplab
