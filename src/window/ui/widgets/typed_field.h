#pragma once

#include <imgui.h>

#include <optional>
#include <string>

namespace jumplab {

// Text fields that show a value, and hand back what was typed over it once the typing ends.
// One object serves any number of them, since only one has the keyboard at a time.
class TypedFields {
 public:
  std::optional<std::string> field(const std::string& shown, float width);

 private:
  ImGuiID edited_ = 0;
  std::string typed_;
  std::string shown_at_first_;  // By the one that has the keyboard.
};

// A plain text field. Returns what ImGui::InputText does.
bool input_text(const char* id, std::string& text, ImGuiInputTextFlags flags);

}  // namespace jumplab
