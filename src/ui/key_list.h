#pragma once

namespace jumplab {

// Every key and what it does.
void draw_key_list();
void draw_mouse_list();

}  // namespace jumplab
