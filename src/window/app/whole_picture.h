#pragma once

#include "files/art/image.h"
#include "files/storage/library.h"
#include "session/settings/preferences.h"

namespace jumplab {

// The whole level and nothing else, at one pixel for each of its own. It needs no display.
Image whole_picture(const Setup& setup, Showing showing);

}  // namespace jumplab
