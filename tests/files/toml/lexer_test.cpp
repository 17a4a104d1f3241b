#include "files/toml/reader.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "support/rig.h"

namespace jumplab {
namespace {

using Tokens = std::vector<std::string_view>;

Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  for (std::size_t at = 0; at < text.size(); at += tokens.back().size()) {
    EXPECT_LE(after_token(text, at), text.size());
    tokens.push_back(text.substr(at, after_token(text, at) - at));
  }
  return tokens;
}

TEST(TomlLexer, KeepsQuotesInCommentsAndHashesInStrings) {
  EXPECT_EQ(tokens_of("a='#'# it's\n["), (Tokens{"a", "=", "'#'", "# it's", "\n", "["}));
}

TEST(TomlLexer, HasEscapesOnlyInDoubleQuotes) {
  EXPECT_EQ(tokens_of(R"("\"\\",'\',"")"), (Tokens{R"("\"\\")", ",", R"('\')", ",", R"("")"}));
}

TEST(TomlLexer, TakesAStringOfSeveralLinesWithTheQuotesThatItEndsIn) {
  EXPECT_EQ(tokens_of("'''a\n'#'''''#b"), (Tokens{"'''a\n'#'''''", "#b"}));
}

TEST(TomlLexer, EndsAnOpenStringWithItsLineOrWithTheText) {
  EXPECT_EQ(tokens_of("'a\n#b"), (Tokens{"'a", "\n", "#b"}));
  for (const char* open : {"'", "\"a\\", "'''a\n", "'''a'''"}) {
    EXPECT_EQ(tokens_of(open), Tokens{open});
  }
}

std::string prescan_error(std::string_view start, std::string_view item, int count,
                          std::string_view end = "") {
  std::string text(start);
  for (int index = 0; index < count; ++index) text += item;
  return error_of([&] { prescan_toml(text.append(end), "file"); });
}

TEST(ThePrescan, CountsTheThingsOfAllListsTogether) {
  using testing::HasSubstr;
  EXPECT_THAT(prescan_error("", "[[signs]]\n", 1'000'001),
              HasSubstr("file:1000001: over the limit of 1000000 things"));
  EXPECT_THAT(prescan_error("coins = [[], {}]\n", "[[signs]]\n", 999'999),
              HasSubstr("1000000 things"));
  EXPECT_EQ(prescan_error("", "[[pits]]\npolygon = [[], [], []]\n", 300'000), "no error");
}

}  // namespace
}  // namespace jumplab
