#include "window/ui/landmarks.h"

#include "window/ui/widgets/basics.h"

namespace jumplab {

void Landmarks::mark(std::string_view name, std::string_view part) {
  if (!ImGui::IsItemVisible()) return;
  mark(std::string(name).append(part.empty() ? "" : " ").append(part), last_item_box());
}

std::optional<Box> Landmarks::find(std::string_view name) const {
  const auto found = boxes_.find(name);
  return found == boxes_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace jumplab
