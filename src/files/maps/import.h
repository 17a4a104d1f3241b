#pragma once

#include "files/maps/map.h"
#include "files/maps/roles.h"
#include "physics/level/level.h"

namespace jumplab {

// Whichever of the formats the file is in.
Map read_map(const Tree& file, const std::string& level_name, const LinkedFileReader& read);
// Leaves out the bulk that no importer reads.
Tree parse_map_file(std::string text, std::string source);

struct Import {
  Level level;
  std::vector<Role> roles;         // For each part of the map.
  std::vector<std::string> notes;  // All that could not be taken as it was, or had to be chosen.
};

Import import_map(const Map& map, const ImportChoices& choices);

// The first two that are not `known`, on one line. Empty if there are none.
std::string summary_of_notes(const std::vector<std::string>& notes,
                             const std::vector<std::string>& known = {});
// As in "21 cells".
std::string amount_of(const Part& part);
// What was taken as what, and what was skipped.
std::string import_report(const Map& map, const Import& import);

}  // namespace jumplab
