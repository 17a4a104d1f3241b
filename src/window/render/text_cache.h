#pragma once

#include <SDL_ttf.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "window/render/imgui/sdl_renderer_backend.h"
#include "window/scene/shapes.h"

namespace jumplab {

// The font's file. If it was absent when the program was built, Dear ImGui's own stands in.
std::string_view font_bytes(Font font);

// Draws strings with SDL2_ttf, in white, and keeps each for as long as it is in use.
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
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  TTF_Font* open(Font font, int size);

  Library library_;
  SDL_Renderer* renderer_;
  std::map<std::pair<Font, int>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
  std::map<std::tuple<Font, int, Uint32, std::string>, Entry> entries_;
  std::uint64_t frame_ = 0;
};

}  // namespace jumplab
