#pragma once

#include <string_view>

#include "window/scene/shapes.h"

namespace jumplab {

// The font's file. If it was absent when the program was built, Dear ImGui's own stands in.
std::string_view font_bytes(Font font);

}  // namespace jumplab
