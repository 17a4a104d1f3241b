#include "window/ui/editor/editor_mouse.h"

#include "window/ui/widgets/basics.h"

namespace jumplab {

void EditorMouse::handle(UiContext& ui, Vec2 point, double reach) {
  Editor& editor = ui.editor;
  const Pointer pointer{point, reach, ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl};
  if (ImGui::IsItemHovered() && editor.grip_under(pointer)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (const auto press = std::exchange(pressed_, std::nullopt)) editor.press(*press);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) pressed_ = pointer;
  editor.drag(pointer);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) editor.release();

  const bool right_click = ImGui::IsItemDeactivated() &&
                           ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                           vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Right)) == Vec2{};
  if (!right_click) return;
  if (const auto id = editor.thing_under(pointer)) {
    editor.select({*id});
    editor.erase();
  }
}

}  // namespace jumplab
