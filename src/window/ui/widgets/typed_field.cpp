#include "window/ui/widgets/typed_field.h"

#include "window/render/imgui/gui.h"

namespace jumplab {

std::optional<std::string> TypedFields::field(const std::string& shown, float width) {
  const ImGuiID id = ImGui::GetID("##typed");
  std::string text = edited_ == id ? typed_ : shown;
  ImGui::SetNextItemWidth(width);
  if (input_text("##typed", text, ImGuiInputTextFlags_AutoSelectAll)) {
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
