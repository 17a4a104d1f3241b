#pragma once

#include <imgui.h>

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "window/render/system_fonts.h"

namespace jumplab {

// Fills Dear ImGui's atlas, which holds only the characters that it was made with.
class FontAtlas {
 public:
  // Call for any text that may be the user's. What is new in it shows from the next `fill` on.
  void note(std::string_view text);
  bool lacks_characters() const { return lacks_characters_; }

  // With the fonts in the order of `Font`.
  void fill(ImFontAtlas& atlas, float size);

 private:
  std::set<ImWchar> noted_;
  bool lacks_characters_ = false;
  // The atlas points into these.
  std::vector<ImWchar> own_ranges_;
  std::map<FontFile, std::vector<ImWchar>> system_ranges_;
};

}  // namespace jumplab
