#pragma once

#include "physics/level/things.h"
#include "physics/tuning/tuning.h"

// The same feel or the same level, in the pixels of another tile size.
namespace jumplab {

// Throws if a value would be out of its range, so that it could not be opened again.
Tuning converted_to_tile(const Tuning& tuning, double tile);

Thing scaled(Thing thing, double factor);
Level converted_to_tile(Level level, double tile);

}  // namespace jumplab
