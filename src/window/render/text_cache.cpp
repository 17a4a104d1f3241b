#include "window/render/text_cache.h"

#include <cmath>
#include <utility>

namespace jumplab {
namespace {

constexpr std::uint64_t frames_kept_unused = 60;
constexpr std::size_t longest_text = 1000;  // Bytes. More would not fit a texture, or the screen.

}  // namespace

const TextCache::Entry& TextCache::get(const std::string& text, const TextStyle& style) {
  const auto size = static_cast<int>(std::lround(style.size));
  const auto wrap_width = static_cast<int>(style.wrap_width);
  const auto [place, is_new] = entries_.try_emplace({style.font, size, wrap_width, text});
  Entry& entry = place->second;
  entry.last_used = frame_;
  if (!is_new) return entry;

  const Typesetter::Picture surface =
      typesetter_.draw(text.substr(0, longest_text), style.font, size, wrap_width);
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

}  // namespace jumplab
