#pragma once

#include <string>

#include "window/platform/window.h"

namespace jumplab {

std::string png_of(const Image& picture);

}  // namespace jumplab
