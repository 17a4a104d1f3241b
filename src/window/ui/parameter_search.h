#pragma once

#include <string_view>
#include <vector>

#include "analysis/feel/figure.h"
#include "physics/tuning/parameter.h"
#include "session/settings/presentation.h"

namespace jumplab {

// The values whose label, group or key has every word of `query`, or if there are none, whose help
// has.
std::vector<const Parameter*> search_parameters(std::string_view query);

std::vector<Figure> search_figures(std::string_view query, View view);

std::vector<const PresentationDial*> search_dials(std::string_view query);

std::string_view group_label(const Parameter& parameter);

}  // namespace jumplab
