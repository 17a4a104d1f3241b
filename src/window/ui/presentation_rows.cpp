#include "window/ui/presentation_rows.h"

#include <fmt/format.h>

#include "files/text/numbers.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

void PresentationRows::draw(UiContext& ui) {
  std::string_view group;
  bool open = false;
  for (const PresentationDial& dial : presentation_dials) {
    if (std::exchange(group, dial.group) != dial.group) {
      open = section(ui, dial.group, false, "", "presentation");
    }
    if (open) draw_dial(ui, dial);
  }
  if (open && button(ui, "Keys and buttons…")) ui.shell.post(CommandId::bindings);
}

void PresentationRows::draw_dial(UiContext& ui, const PresentationDial& dial) {
  const IdScope id(dial.key);
  Presentation chosen = ui.session.project.presentation();
  const bool changed = dial.on != nullptr ? chosen.*dial.on != usual_presentation.*dial.on
                                          : chosen.*dial.number != usual_presentation.*dial.number;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
  const float controls = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(110);
  ImGui::AlignTextToFramePadding();
  text(dial.label, changed ? palette::changed : palette::text);
  const bool is_the_projects = ui.session.project.open() != nullptr && is_the_games(dial);
  tooltip(dial.help, is_the_projects
                         ? "It is saved with the project, and is not part of the tuning."
                         : "A setting of yours, and not part of the tuning.");
  if (changed && dial.number != nullptr) {
    ImGui::SameLine(controls - ImGui::GetFrameHeight() - px(2));
    if (reset_button()) chosen.*dial.number = usual_presentation.*dial.number;
  }
  ImGui::SameLine(controls);
  if (dial.on != nullptr) {
    ImGui::Checkbox("##switch", &(chosen.*dial.on));
  } else {
    double& value = chosen.*dial.number;
    if (const auto typed = fields_.field(fmt::format("{:.4g}", value), px(68))) {
      ui.messages.attempt(
          [&] { value = parse_number(*typed, dial.range, {std::string(dial.label)}); });
    }
    paint_unit(dial.unit);
    value = slider(value, dial.range, usual_presentation.*dial.number).value_or(value);
  }
  if (chosen != ui.session.project.presentation()) ui.set_presentation(chosen, dial.label);
  ui.landmarks.mark(dial.key);
  ImGui::Spacing();
  ImGui::PopStyleVar(2);
}

}  // namespace jumplab
