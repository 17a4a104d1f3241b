#pragma once

#include "session/commands/commands.h"
#include "session/settings/bindings.h"

namespace jumplab {

// Every key and what it does.
void draw_key_list(Scope scope, const ControlNames& names);
void draw_mouse_list();

}  // namespace jumplab
