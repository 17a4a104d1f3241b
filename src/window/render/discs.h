#pragma once

#include "window/render/imgui/sdl_renderer_backend.h"
#include "window/scene/shapes.h"

namespace jumplab {

// Draws each disc as one square with a picture of a disc on it.
class DiscPainter {
 public:
  explicit DiscPainter(SDL_Renderer* renderer);

  void paint(const DiscsShape& shape, ImDrawList& list) const;

 private:
  Texture picture_;
};

}  // namespace jumplab
