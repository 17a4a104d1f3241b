#pragma once

#include <SDL_render.h>
#include <imgui.h>

#include <memory>
#include <optional>

#include "window/platform/window.h"
#include "window/scene/shapes.h"

namespace jumplab {

class TextCache;
class TextureCache;

// Turns a scene into an ImGui draw list, whose geometry is anti-aliased where SDL's own is not.
class Painter {
 public:
  explicit Painter(SDL_Renderer* renderer);
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  // The textures of the previous frame may go.
  void next_frame();
  void paint(const Scene& scene, ImDrawList& list);
  // What `lay_out_labels` makes of the scene in the real fonts.
  std::vector<std::optional<Box>> label_places(const Scene& scene);

 private:
  std::unique_ptr<TextCache> text_;
  std::unique_ptr<TextureCache> textures_;
  Texture disc_picture_;
};

}  // namespace jumplab
