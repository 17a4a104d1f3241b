#pragma once

#include "input/shortcuts.h"

namespace jumplab {

// Every key and what it does.
void draw_key_list(KeyScope mode);
void draw_mouse_list();

}  // namespace jumplab
