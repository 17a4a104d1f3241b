#pragma once

#include <SDL_ttf.h>

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "window/platform/sdl.h"
#include "window/scene/shapes.h"

namespace jumplab {

struct FontFile {
  std::string path;
  int index = 0;  // In a collection.

  bool operator<(const FontFile& other) const {
    return std::tie(path, index) < std::tie(other.path, other.index);
  }
};

// For a character that the program's own fonts lack: the system's best font that has it.
std::optional<FontFile> system_font_with(char32_t character);

// The font's file. If it was absent when the program was built, Dear ImGui's own stands in.
std::string_view font_bytes(Font font);

// Draws text with SDL2_ttf, in white. What a font lacks comes from the system's fonts.
class Typesetter {
 public:
  using Picture = Owned<SDL_Surface, SDL_FreeSurface>;

  // Its lines are centred, and broken to fit `wrap_width` unless that is 0. Null if it has no size.
  Picture draw(std::string_view text, Font font, int size, int wrap_width);

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };
  struct Face {
    TTF_Font* font = nullptr;
    int size = 0;
  };
  // A stretch of one line in one font.
  struct Run {
    TTF_Font* font = nullptr;
    std::string text;
    int width = 0;
  };
  using Line = std::vector<Run>;

  static int width_of(const Line& line);
  Line set_line(std::u32string_view text, Face face);
  std::size_t length_that_fits(std::u32string_view text, Face face, int width);
  TTF_Font* font_with(char32_t character, Face face);
  TTF_Font* open(Font font, int size);

  Library library_;
  std::map<std::pair<Font, int>, Owned<TTF_Font, TTF_CloseFont>> own_fonts_;
  std::map<std::pair<FontFile, int>, Owned<TTF_Font, TTF_CloseFont>> system_fonts_;
};

}  // namespace jumplab
