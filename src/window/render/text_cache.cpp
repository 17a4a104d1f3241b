#include "window/render/text_cache.h"

#include <cmath>
#include <sstream>

#include "window/platform/platform_error.h"
#include "window/render/fonts.h"

namespace jumplab {
namespace {

constexpr std::uint64_t frames_kept_unused = 60;
constexpr std::size_t longest_text = 1000;  // Bytes. More would not fit a texture, or the screen.

// Wrapped text comes out as wide as it may be, so it is allowed no more than it needs.
Uint32 width_needed(const std::string& text, TTF_Font* font) {
  int widest = 0;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    int width = 0;
    TTF_SizeUTF8(font, (line + '\n').c_str(), &width, nullptr);
    widest = std::max(widest, width);
  }
  return static_cast<Uint32>(widest + 2);
}

}  // namespace

TextCache::Library::Library() {
  if (TTF_Init() != 0) throw PlatformError(std::string("cannot start SDL2_ttf: ") + TTF_GetError());
}

TextCache::Library::~Library() {
  TTF_Quit();
}

const TextCache::Entry& TextCache::get(const std::string& text, const TextStyle& style) {
  const auto size = static_cast<int>(std::lround(style.size));
  const auto wrap_width = static_cast<Uint32>(style.wrap_width);
  const auto [place, is_new] = entries_.try_emplace({style.font, size, wrap_width, text});
  Entry& entry = place->second;
  entry.last_used = frame_;
  if (!is_new) return entry;

  constexpr SDL_Color white{255, 255, 255, 255};
  TTF_Font* const font = open(style.font, size);
  const std::string shown = text.substr(0, longest_text);
  const Owned<SDL_Surface, SDL_FreeSurface> surface(
      wrap_width > 0
          ? TTF_RenderUTF8_Blended_Wrapped(font, shown.c_str(), white,
                                           std::min(wrap_width, width_needed(shown, font)))
          : TTF_RenderUTF8_Blended(font, shown.c_str(), white));
  if (surface) {
    entry.texture.reset(SDL_CreateTextureFromSurface(renderer_, surface.get()));
    entry.size = {static_cast<double>(surface->w), static_cast<double>(surface->h)};
  }
  return entry;
}

void TextCache::next_frame() {
  ++frame_;
  std::erase_if(entries_, [&](const auto& entry) {
    return frame_ - entry.second.last_used > frames_kept_unused;
  });
}

TTF_Font* TextCache::open(Font font, int size) {
  auto& opened = fonts_[{font, size}];
  if (!opened) {
    const std::string_view bytes = font_bytes(font);
    SDL_RWops* const file = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    opened.reset(made_or_throw(TTF_OpenFontRW(file, SDL_TRUE, size), "a font"));
    TTF_SetFontHinting(opened.get(), TTF_HINTING_LIGHT);
    TTF_SetFontWrappedAlign(opened.get(), TTF_WRAPPED_ALIGN_CENTER);
  }
  return opened.get();
}

}  // namespace jumplab
