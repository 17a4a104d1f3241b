#pragma once

#include <string>

#include "window/app/app.h"
#include "window/platform/window.h"

namespace jumplab {

std::string png_of(const Image& picture);

// The whole window as it would look after `ticks` ticks, as a PNG. It needs no display.
std::string take_screenshot(const Setup& setup, AppOptions options, TickNumber ticks);

}  // namespace jumplab
