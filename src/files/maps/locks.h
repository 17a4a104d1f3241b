#pragma once

#include "files/maps/roles.h"

namespace jumplab {

// Finds which key or switch opens what, and gives both a flag. A door or a body that one opens is a
// gate, and so are the others of its class.
void pair_keys_with_gates(const Map& map, Reading& reading);

}  // namespace jumplab
