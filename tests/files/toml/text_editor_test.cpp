#include "files/toml/text_editor.h"

#include <gtest/gtest.h>

namespace jumplab {
namespace {

std::string with_last_member_replaced(const std::string& text) {
  const Place origin;
  const toml::table document = parse_toml(text, origin);
  TomlTextEditor editor(text);
  editor.replace(TomlValue(document, origin, "").members().at(0).members().back(), "0");
  return editor.result();
}

TEST(TomlTextEditor, FindsAValueAfterCharactersOfSeveralBytes) {
  EXPECT_EQ(with_last_member_replaced("t = {a = 'é€😀', b = 15} # é"), "t = {a = 'é€😀', b = 0} # é");
}

TEST(TomlTextEditor, ReplacesAWholeStringOrListWhateverIsInIt) {
  EXPECT_EQ(with_last_member_replaced(R"(t.a = """x"""" # y)"), "t.a = 0 # y");
  EXPECT_EQ(with_last_member_replaced("t.a = [[1], ']'] # y"), "t.a = 0 # y");
}

}  // namespace
}  // namespace jumplab
