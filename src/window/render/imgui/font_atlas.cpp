#include "window/render/imgui/font_atlas.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "window/render/typesetter.h"

namespace jumplab {
namespace {

using Ranges = std::vector<ImWchar>;  // In pairs, ended by 0.

// Latin with accents, Greek, Cyrillic, punctuation and arrows.
constexpr auto usual_ranges = std::to_array<std::pair<ImWchar, ImWchar>>(
    {{0x20, 0x17F}, {0x391, 0x3C9}, {0x400, 0x45F}, {0x2010, 0x2026}, {0x2190, 0x2195}});
constexpr std::size_t most_noted = 3000;  // The atlas must fit in one texture.

bool is_usual(char32_t character) {
  return std::ranges::any_of(usual_ranges, [&](const auto& range) {
    return character >= range.first && character <= range.second;
  });
}

ImFontConfig plain_config() {
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  return config;
}

void add_own_font(ImFontAtlas& atlas, Font font, float size, const Ranges& ranges) {
  // The atlas frees what it is given.
  const std::string_view bytes = font_bytes(font);
  void* const copy = IM_ALLOC(bytes.size());
  std::memcpy(copy, bytes.data(), bytes.size());
  const ImFontConfig config = plain_config();
  atlas.AddFontFromMemoryTTF(copy, static_cast<int>(bytes.size()), size, &config, ranges.data());
}

// It adds only what the font before it lacks.
void merge_system_font(ImFontAtlas& atlas, const FontFile& file, float size, const Ranges& ranges) {
  ImFontConfig config = plain_config();
  config.MergeMode = true;
  config.FontNo = static_cast<decltype(config.FontNo)>(file.index);
  atlas.AddFontFromFileTTF(file.path.c_str(), size, &config, ranges.data());
}

}  // namespace

void FontAtlas::note(std::string_view text) {
  if (std::ranges::all_of(text,
                          [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
    return;
  }
  for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
    const bool has_room = character <= IM_UNICODE_CODEPOINT_MAX && noted_.size() < most_noted;
    if (character < ' ' || is_usual(character) || !has_room) continue;
    lacks_characters_ = noted_.insert(static_cast<ImWchar>(character)).second || lacks_characters_;
  }
}

void FontAtlas::fill(ImFontAtlas& atlas, float size) {
  own_ranges_.clear();
  system_ranges_.clear();
  for (const auto& [first, last] : usual_ranges) {
    own_ranges_.insert(own_ranges_.end(), {first, last});
  }
  for (const ImWchar character : noted_) {
    own_ranges_.insert(own_ranges_.end(), 2, character);
    if (const auto file = system_font_with(character)) {
      Ranges& ranges = system_ranges_[*file];
      ranges.insert(ranges.end(), 2, character);
    }
  }
  own_ranges_.push_back(0);
  for (auto& [file, ranges] : system_ranges_) ranges.push_back(0);

  atlas.Clear();
  for (const Font font : {Font::regular, Font::bold, Font::mono}) {
    add_own_font(atlas, font, size, own_ranges_);
    for (const auto& [file, ranges] : system_ranges_) merge_system_font(atlas, file, size, ranges);
  }
  lacks_characters_ = false;
}

}  // namespace jumplab
