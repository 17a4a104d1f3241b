#include "window/ui/ui_context.h"

#include "window/ui/widgets/basics.h"

namespace jumplab {

bool button(UiContext& ui, std::string_view label, float width, bool lit) {
  const bool pressed = option_button(label, lit, width);
  ui.landmarks.mark(label, "button");
  return pressed;
}

bool section(UiContext& ui, std::string_view title, bool open_at_first, std::string_view note,
             std::string_view scope) {
  const std::string key = std::string(scope).append(scope.empty() ? "" : " ").append(title);
  const auto chosen = ui.preferences.sections.find(key);
  bool open = chosen == ui.preferences.sections.end() ? open_at_first : chosen->second;
  if (folding_heading(title, open, note)) ui.preferences.sections[key] = open = !open;
  ui.landmarks.mark(title);
  return open;
}

}  // namespace jumplab
