#include "window/render/typesetter.h"

#include <fontconfig/fontconfig.h>

#include <span>

#include "window/platform/sdl.h"

namespace jumplab {
namespace {

using FontSet = Owned<FcFontSet, FcFontSetDestroy>;

FontSet fonts_by_preference() {
  const Owned<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")));
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  return FontSet(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
}

std::string text_of(const FcPattern* font, const char* property) {
  FcChar8* text = nullptr;
  return FcPatternGetString(font, property, 0, &text) == FcResultMatch
             ? reinterpret_cast<const char*>(text)
             : "";
}

bool has_flag(const FcPattern* font, const char* property) {
  FcBool flag = FcFalse;
  FcPatternGetBool(font, property, 0, &flag);
  return flag != FcFalse;
}

// Dear ImGui reads only plain outlines.
bool is_plain(const FcPattern* font, int index) {
  constexpr int first_of_a_variable_font = 1 << 16;
  const std::string format = text_of(font, FC_FONTFORMAT);
  const bool varies = has_flag(font, FC_VARIABLE) || index >= first_of_a_variable_font;
  return (format == "TrueType" || format == "CFF") && has_flag(font, FC_OUTLINE) &&
         !has_flag(font, FC_COLOR) && !varies &&
         text_of(font, FC_FILE).find(".woff") == std::string::npos;
}

}  // namespace

std::optional<FontFile> system_font_with(char32_t character) {
  static const FontSet fonts = fonts_by_preference();
  if (!fonts) return std::nullopt;

  for (const FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
    FcCharSet* characters = nullptr;
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FcCharSetHasChar(characters, character) != FcFalse && is_plain(font, index)) {
      return FontFile{text_of(font, FC_FILE), index};
    }
  }
  return std::nullopt;
}

}  // namespace jumplab
