#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "window/render/imgui/sdl_renderer_backend.h"
#include "window/render/typesetter.h"

namespace jumplab {

// Keeps each string as a texture for as long as it is in use.
class TextCache {
 public:
  struct Entry {
    Texture texture;  // Null if there is nothing to show.
    Vec2 size;
    std::uint64_t last_used = 0;
  };

  explicit TextCache(SDL_Renderer* renderer) : renderer_(renderer) {}

  // Valid until the next call of `next_frame`.
  const Entry& get(const std::string& text, const TextStyle& style);
  void next_frame();

 private:
  Typesetter typesetter_;
  SDL_Renderer* renderer_;
  std::map<std::tuple<Font, int, int, std::string>, Entry> entries_;
  std::uint64_t frame_ = 0;
};

}  // namespace jumplab
