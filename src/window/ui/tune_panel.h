#pragma once

#include <string>
#include <vector>

#include "window/ui/feel/feel_panel.h"
#include "window/ui/parameter_rows.h"
#include "window/ui/ui_context.h"

namespace jumplab {

// The heading that all but the first few controls are folded under.
inline constexpr std::string_view all_sliders_title = "All sliders";

struct TuneSection {
  std::string title;
  std::vector<const Parameter*> parameters;
  bool open_at_first = false;
};

// Every tuning value that acts in a view, in the order that the panel has them.
std::vector<TuneSection> tune_sections(const Tuning& tuning, View view);

// The measured feel, the overlay's switches and those sections, or what a search has found.
class TunePanel {
 public:
  void draw(UiContext& ui);

 private:
  void draw_search_field(UiContext& ui);
  void draw_matches(UiContext& ui);

  std::string search_;
  FeelPanel feel_;
  ParameterRows rows_;
  PresentationRows presentation_;
};

}  // namespace jumplab
