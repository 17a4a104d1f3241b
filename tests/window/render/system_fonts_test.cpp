#include "window/render/typesetter.h"

#include <gtest/gtest.h>

#include "support/app_driver.h"
#include "support/paths.h"

namespace jumplab {
namespace {

// A box for a missing glyph looks the same whatever it stands for.
Image editor_with(const std::string& keys) {
  const TempFolder folder;
  const std::string level = folder.write("a.toml", "size = [720, 400]\nspawn = [73, 364]\n" + keys);
  return AppDriver({.level = level}, {.edit = true}).app().picture();
}

TEST(ChineseJapaneseAndKorean, AreDrawnWithASystemFontInSignsAndInPanels) {
  if (!system_font_with(U'日') || !system_font_with(U'한')) {
    GTEST_SKIP() << "no such font is installed";
  }
  for (const auto& [one, other] :
       {std::pair<std::string, std::string>{"日", "本"}, {"ジ", "ャ"}, {"한", "국"}}) {
    const auto sign = [](const std::string& text) {
      return editor_with("signs = [{at = [360, 80], text = 'a " + text + "'}]");
    };
    const auto title = [](const std::string& text) { return editor_with("name = '" + text + "'"); };
    EXPECT_FALSE(sign(one) == sign(other)) << one;
    EXPECT_FALSE(title(one) == title(other)) << one;
  }
  EXPECT_TRUE(editor_with("") == editor_with(""));
}

}  // namespace
}  // namespace jumplab
