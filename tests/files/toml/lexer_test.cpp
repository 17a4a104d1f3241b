#include "files/toml/lexer.h"

#include <gtest/gtest.h>

#include <vector>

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

}  // namespace
}  // namespace jumplab
