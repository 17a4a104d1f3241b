#pragma once

#include <string>
#include <vector>

#include "ui/parameter_rows.h"
#include "ui/ui_context.h"

namespace jumplab {

struct TuneSection {
  std::string title;
  std::vector<const Parameter*> parameters;
  bool open_at_first = false;
};

// Every tuning value that acts in a view, in the order that the panel has them.
std::vector<TuneSection> tune_sections(const Tuning& tuning, View view);

// Those sections, and the overlay's switches.
class TunePanel {
 public:
  void draw(UiContext& ui);

 private:
  ParameterRows rows_;
};

}  // namespace jumplab
