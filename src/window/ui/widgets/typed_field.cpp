#include "window/ui/widgets/typed_field.h"

#include "window/render/imgui/gui.h"

namespace jumplab {

std::optional<std::string> TypedFields::field(const std::string& shown, float width) {
  const ImGuiID id = ImGui::GetID("##typed");
  std::string text = edited_ == id ? typed_ : shown;
  ImGui::SetNextItemWidth(width);
  const bool is_edited = input_text("##typed", text, ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActivated()) shown_at_first_ = shown;
  // The value has changed under the cursor, as after a Tab. ImGui would put the old text back.
  if (ImGui::IsItemActive() && edited_ != id && shown != shown_at_first_) {
    Gui::end_typing();
    ImGui::SetKeyboardFocusHere(-1);
  } else if (is_edited) {
    edited_ = id;
    typed_ = text;
  }
  if (edited_ != id || ImGui::IsItemActive()) return std::nullopt;
  edited_ = 0;
  // Escape puts the shown text back, which may be a rounded form of the value.
  return typed_ == shown ? std::nullopt : std::optional(typed_);
}

bool input_text(const char* id, std::string& text, ImGuiInputTextFlags flags) {
  constexpr std::size_t room_to_type = 1024;
  note_characters(text);
  text.resize(text.size() + room_to_type);
  const bool result = ImGui::InputText(id, text.data(), text.size(), flags);
  text.resize(text.find('\0'));
  return result;
}

}  // namespace jumplab
