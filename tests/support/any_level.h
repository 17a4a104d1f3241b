#pragma once

#include "physics/level/level.h"

// Generators of levels. A property that fails prints its level as a file.
namespace jumplab {

// Things of every kind, thrown in anywhere. The spawn may be inside one.
Level any_level();

// A room of up to one screen that can be played, with every kind of platform.
Level any_small_course();

Vec2 any_point_in(Vec2 size);

}  // namespace jumplab
