#include "ui/key_list.h"

#include "input/shortcuts.h"
#include "ui/widgets/basics.h"

namespace jumplab {
namespace {

void draw_key_row(std::string_view keys, std::string_view meaning) {
  const float meanings = ImGui::GetCursorPosX() + px(122);
  text(keys, palette::accent, Font::mono);
  ImGui::SameLine();
  ImGui::SetCursorPosX(meanings);
  text(meaning);
}

void draw_shortcut_column(std::span<const Shortcut> column) {
  ImGui::BeginGroup();
  for (const Shortcut& shortcut : column) draw_key_row(shortcut.keys, shortcut.meaning);
  ImGui::EndGroup();
}

}  // namespace

void draw_key_list() {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  draw_key_row("Arrows, WASD", "Move. In side view Up and W also jump, unless dash is on");
  draw_key_row("Space", "Jump, or hop in top view. Hold it to jump higher");
  draw_key_row("Down + Space", "Drop through a one-way platform");
  draw_key_row("X, Shift", "Dash, if the tuning has it on");
  draw_key_row("Mouse", "Add, fling and remove balls, or drop the player: see the Level tab");
  ImGui::Separator();
  const std::size_t half = (shortcuts().size() + 1) / 2;
  draw_shortcut_column(shortcuts().first(half));
  ImGui::SameLine(0, px(28));
  draw_shortcut_column(shortcuts().subspan(half));
  ImGui::PopStyleVar();
}

void draw_mouse_list() {
  for (const auto& [gesture, meaning] : {std::pair{"Click", "Add a ball"},
                                         {"Drag a ball", "Hold it; let go to fling it"},
                                         {"Right-click a ball", "Remove it"},
                                         {"Right-click", "Drop the player there"},
                                         {"Wheel", "Zoom; 0 fits again"},
                                         {"Middle-drag", "Pan"}}) {
    text(gesture, palette::accent);
    ImGui::SameLine(px(136));
    paragraph(meaning);
  }
}

}  // namespace jumplab
