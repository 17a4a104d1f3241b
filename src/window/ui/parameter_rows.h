#pragma once

#include <string_view>
#include <vector>

#include "analysis/feel/figure.h"
#include "physics/tuning/parameter.h"
#include "session/settings/preferences.h"
#include "window/ui/ui_context.h"
#include "window/ui/widgets/basics.h"
#include "window/ui/widgets/curve_editor.h"

namespace jumplab {

// The values whose label, group or key has every word of `query`, or if there are none, whose help
// has.
std::vector<const Parameter*> search_parameters(std::string_view query);

std::vector<Figure> search_figures(std::string_view query, View view);

std::vector<const PresentationDial*> search_dials(std::string_view query);

std::string_view group_label(const Parameter& parameter);

// Paints the safe range of a dial whose control is in view along `line`, on which `place_of` puts a
// value. Returns it in words, or nothing while it is not known.
std::string paint_safe_range(UiContext& ui, Dial dial, const Box& line,
                             const std::function<double(double)>& place_of,
                             const std::function<std::string(double)>& text_of);

// The controls for one tuning value, whichever type it has.
class ParameterRows {
 public:
  void draw(UiContext& ui, const Parameter& parameter);

 private:
  void draw_number(UiContext& ui, const Parameter& parameter);
  void draw_curve(UiContext& ui, const Parameter& parameter);

  TypedFields fields_;
  CurveEditor curve_editor_;
};

// Whether the value differs from the preset or file that the tuning came from.
bool is_changed(const Parameter& parameter, const TuningDraft& draft);

// The sections for camera, effects and sound.
class PresentationRows {
 public:
  void draw(UiContext& ui);
  void draw_dial(UiContext& ui, const PresentationDial& dial);

 private:
  TypedFields fields_;
};

}  // namespace jumplab
