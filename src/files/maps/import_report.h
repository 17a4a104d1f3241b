#pragma once

#include "files/maps/import.h"

namespace jumplab {

// Of each part that is in the imported levels.
std::map<std::size_t, Amount> amounts_in(const Map& map, const Import& import);
// As in "21 cells".
std::string amount_text(const Amount& amount);

// What was taken as what and why, and what was skipped.
std::string import_report(const Map& map, const Reading& reading, const Import& import);

// The first two that are not `known`, on one line. Empty if there are none.
std::string summary_of_notes(const std::vector<std::string>& notes,
                             const std::vector<std::string>& known = {});

}  // namespace jumplab
