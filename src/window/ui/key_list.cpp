#include <fmt/format.h>

#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void draw_key_row(std::string_view keys, std::string_view meaning) {
  const float meanings = ImGui::GetCursorPosX() + px(122);
  text(keys, palette::accent, Font::mono);
  ImGui::SameLine();
  ImGui::SetCursorPosX(meanings);
  text(meaning);
}

void draw_shortcut_column(std::span<const Command* const> column, const ShortcutNames& names) {
  ImGui::BeginGroup();
  for (const Command* row : column) draw_key_row(names.at(row->id), row->help);
  ImGui::EndGroup();
}

void draw_editor_mouse_rows() {
  draw_key_row("Click, drag", "Draw with the chosen tool; or select, move and resize");
  draw_key_row("Right-click", "Delete what is under the pointer");
  draw_key_row("Right-drag", "Pan; the middle button does too, and the wheel zooms");
}

void draw_movement_rows(const ControlNames& names) {
  draw_key_row(names.move, "Move. In side view the key for up also jumps, unless dash is on");
  for (const ButtonInfo& button : button_table) {
    draw_key_row(names.filled_in(fmt::format("{{{}}}", button.name)), button.help);
  }
  draw_key_row(names.filled_in("{down} + {jump}"), "Drop through a one-way platform");
}

}  // namespace

void draw_key_list(Scope scope, const ControlNames& names) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  scope == in_editor ? draw_editor_mouse_rows() : draw_movement_rows(names);
  if (scope == in_lab) {
    draw_key_row("Mouse", "Add, fling and remove balls, or drop the player: see the Level tab");
  }
  ImGui::Separator();
  std::vector<const Command*> listed;
  for (const Command& row : commands()) {
    if ((row.scopes & scope) != 0 && names.shortcuts->contains(row.id)) listed.push_back(&row);
  }
  const std::size_t half = (listed.size() + 1) / 2;
  draw_shortcut_column(std::span(listed).first(half), *names.shortcuts);
  ImGui::SameLine(0, px(28));
  draw_shortcut_column(std::span(listed).subspan(half), *names.shortcuts);
  ImGui::PopStyleVar();
}

void draw_mouse_list() {
  for (const auto& [gesture, meaning] : {std::pair{"Double-click", "Add a ball"},
                                         {"Drag a ball", "Hold it; let go to fling it"},
                                         {"Right-click a ball", "Remove it"},
                                         {"Right-click", "Drop the player there"},
                                         {"Wheel", "Zoom; the View menu fits again"},
                                         {"Middle-drag", "Pan"}}) {
    text(gesture, palette::accent);
    ImGui::SameLine(px(136));
    paragraph(meaning);
  }
}

}  // namespace jumplab
