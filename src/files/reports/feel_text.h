#pragma once

#include <string>

#include "analysis/feel/fit.h"
#include "files/text/input_error.h"

// Measured figures as text, each in the units of the tuning that it was measured on.
namespace jumplab {

// "114.6 px · 3.58 tiles" is {"114.6 px", "3.58 tiles"}; a time is seconds, then ticks.
struct FigureText {
  std::string absolute;
  std::string relative;
};
FigureText figure_text(Figure figure, std::optional<double> value, const WorldTuning& world);

std::string figures_table(const Figures& found, const WorldTuning& world);
std::string figures_json(const Figures& found, const WorldTuning& world);

std::string miss_text(const Miss& miss, const WorldTuning& world);

// A number, perhaps with a unit: px or tiles for a length, and s, ms or ticks for a time. With
// none, a length is `bare_length` pixels each, and a time is seconds.
double parse_target(Figure figure, std::string_view text, const WorldTuning& world,
                    double bare_length, const Place& place);

}  // namespace jumplab
