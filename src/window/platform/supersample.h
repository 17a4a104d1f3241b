#pragma once

#include <functional>

#include "window/platform/window.h"

namespace jumplab {

// What `draw` renders, made at several times the size and averaged down. SDL's software renderer
// puts each vertex on a whole pixel, which would otherwise undo the anti-aliasing.
Image draw_supersampled(const Window& window, const std::function<void()>& draw);

}  // namespace jumplab
