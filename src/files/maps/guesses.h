#pragma once

#include "files/maps/roles.h"

// The steps of `read_roles`.

namespace jumplab {

class Evidence;

// By the user's choices, and else by each part's names alone.
std::vector<Assignment> roles_by_names(const Map& map, const ImportChoices& choices, View view);

// Corrects what is solid, by what lies where.
void weigh_terrain(const Evidence& evidence, const ImportChoices& choices, Reading& reading);

// `as_side_view` is what the map would be, if it were seen from the side.
ViewEvidence guess_view(const Evidence& evidence, const Reading& as_side_view);

}  // namespace jumplab
