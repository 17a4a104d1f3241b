#pragma once

#include "physics/level/things.h"
#include "window/ui/editor/form.h"

namespace jumplab {

// Every key that a level file has for it.
void fill_in(Form& form, Thing& thing);

}  // namespace jumplab
