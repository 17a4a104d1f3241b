#include "ui/ui_context.h"

#include <imgui.h>

namespace jumplab {

bool button(UiContext& ui, const std::string& label, float width) {
  const bool pressed = ImGui::Button(label.c_str(), {width, 0});
  ui.landmarks.mark(label, "button");
  return pressed;
}

}  // namespace jumplab
