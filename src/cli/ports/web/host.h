#pragma once

#include <emscripten/val.h>

namespace jumplab {

// The page's side of the program, which assets/web/jumplab.d.ts describes.
inline emscripten::val host() {
  return emscripten::val::module_property("host");
}

}  // namespace jumplab
