#include "ui/key_list.h"

#include "input/shortcuts.h"
#include "ui/widgets/basics.h"

namespace jumplab {
namespace {

void draw_row(std::string_view keys, std::string_view meaning) {
  text(keys, palette::accent, Font::mono);
  ImGui::SameLine(px(170));
  text(meaning);
}

}  // namespace

void draw_key_list() {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(5)});
  draw_row("Arrows, WASD", "Move. In side view Up and W also jump, unless dash is on");
  draw_row("Space", "Jump, or hop in top view. Hold it to jump higher");
  draw_row("Down + Space", "Drop through a one-way platform");
  draw_row("X, Shift", "Dash, if the tuning has it on");
  draw_row("Mouse", "Add, fling and remove balls, or drop the player: see the Level tab");
  ImGui::Separator();
  for (const Shortcut& shortcut : shortcuts()) draw_row(shortcut.keys, shortcut.meaning);
  ImGui::PopStyleVar();
}

void draw_mouse_list() {
  for (const auto& [gesture, meaning] : {std::pair{"Click", "Add a ball"},
                                         {"Drag a ball", "Hold it; let go to fling it"},
                                         {"Right-click a ball", "Remove it"},
                                         {"Right-click", "Drop the player there"}}) {
    text(gesture, palette::accent);
    ImGui::SameLine(px(136));
    paragraph(meaning);
  }
}

}  // namespace jumplab
