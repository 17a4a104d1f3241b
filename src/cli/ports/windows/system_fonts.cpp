#include "window/render/typesetter.h"

#include <SDL_ttf.h>

#include <vector>

namespace jumplab {
namespace {

struct OpenFont {
  FontFile file;
  TTF_Font* font = nullptr;  // It stays open for as long as the program runs.
};

// Those that Windows itself writes its menus in, for each script.
std::vector<OpenFont> interface_fonts() {
  const char* const windows = SDL_getenv("WINDIR");
  if (windows == nullptr || TTF_Init() != 0) return {};
  const std::string folder = std::string(windows) + "/Fonts/";
  std::vector<OpenFont> fonts;
  for (const char* const name : {"segoeui.ttf", "YuGothR.ttc", "msyh.ttc", "malgun.ttf",
                                 "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"}) {
    const FontFile file{folder + name};
    if (TTF_Font* const font = TTF_OpenFont(file.path.c_str(), 1)) fonts.push_back({file, font});
  }
  return fonts;
}

}  // namespace

std::optional<FontFile> system_font_with(char32_t character) {
  static const std::vector<OpenFont> fonts = interface_fonts();
  for (const auto& [file, font] : fonts) {
    if (TTF_GlyphIsProvided32(font, character) != 0) return file;
  }
  return std::nullopt;
}

}  // namespace jumplab
