#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void begin_card(const char* id, Vec2 at, Vec2 anchor, Colour border) {
  ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, im(anchor));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1));
  ImGui::PushStyleColor(ImGuiCol_Border, im(border));
  ImGui::Begin(
      id, nullptr,
      fixed_window | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
}

float card_text_width(const Box& area) {
  return std::max(std::min(px(560), static_cast<float>(area.width()) - px(200)), px(100));
}

}  // namespace

void draw_notices(UiContext& ui, const Box& area) {
  if (ui.messages.notices().empty()) return;

  const bool has_problem = ui.messages.has_problem();
  begin_card("notice", {area.centre().x, area.bottom - px(44)}, anchor::bottom,
             has_problem ? palette::error : palette::solid_edge);
  ImGui::BeginGroup();
  for (const Notice& notice : ui.messages.notices()) {
    if (has_problem) ImGui::AlignTextToFramePadding();
    if (notice.kind != Notice::Kind::news) {
      text(notice.kind == Notice::Kind::error ? "Error" : "Note", palette::error, Font::bold);
      ImGui::SameLine();
    }
    paragraph(notice.text, palette::text, card_text_width(area));
  }
  ImGui::EndGroup();
  if (has_problem) {
    ImGui::SameLine();
    if (button(ui, "Dismiss")) ui.messages.dismiss_notices();
  }
  ImGui::End();
}

void draw_question(UiContext& ui, const Box& area) {
  const Question* const question = ui.messages.question();
  if (question == nullptr) return;
  begin_card("question", {area.centre().x, area.top + px(44)}, anchor::top, palette::changed);
  paragraph(question->text, palette::text, card_text_width(area));
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < question->answers.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    if (button(ui, question->answers[index].label, 0, index == 0)) chosen = index;
  }
  ImGui::End();
  if (chosen) ui.opener.answer(*chosen);
}

}  // namespace jumplab
