#pragma once

#include "session/input/shortcuts.h"
#include "session/settings/bindings.h"

namespace jumplab {

// Every key and what it does.
void draw_key_list(KeyScope mode, const ControlNames& names);
void draw_mouse_list();

}  // namespace jumplab
