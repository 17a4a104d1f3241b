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
  draw_row("Arrows, WASD", "Move. In side view, Up and W also jump");
  draw_row("Space", "Jump, or hop in top view. Hold it to jump higher");
  ImGui::Separator();
  for (const Shortcut& shortcut : shortcuts()) draw_row(shortcut.keys, shortcut.meaning);
  ImGui::PopStyleVar();
}

}  // namespace jumplab
