#include "files/toml/comments.h"

#include <gtest/gtest.h>

namespace jumplab {
namespace {

TEST(TomlComments, AreFoundOutsideStringsOnly) {
  EXPECT_EQ(comments_in("# a\nb = '# c' # d\n"
                        R"(e = """# f"""" # g)"),
            "# a\n# d\n# g\n");
}

TEST(TomlComments, GoWithTheirKeysOrElseToTheEnd) {
  EXPECT_EQ(with_comments_of("# above\nA = 1 # beside\nb = 2 # gone\n# last", "c = 3\na = 4\n"),
            "c = 3\n# above\na = 4  # beside\n# last\n\n# About things that have been removed:\n# "
            "gone\n");
}

constexpr const char* two_lifts =
    "# first\n[[movers]]\nbox = [300, 140]\nperiod = 4\n\n"
    "# boss\n[[movers]]\nbox = [560, 140]\nperiod = 2.0 # music\n";

TEST(TomlComments, StayWithTheirThingWhenAnotherIsRemoved) {
  for (const std::string x : {"560", "600"}) {
    EXPECT_EQ(with_comments_of(two_lifts, "[[movers]]\nbox = [" + x + ", 140]\nperiod = 2\n"),
              "# boss\n[[movers]]\nbox = [" + x +
                  ", 140]\nperiod = 2  # music\n\n"
                  "# About things that have been removed:\n# first\n");
  }
}

TEST(TomlComments, StayWithAnItemOfAListThatIsMoved) {
  EXPECT_EQ(with_comments_of("coins = [\n[1, 1], # a\n[2, 2], # b\n[3, 3], # c\n] # end\n",
                             "coins = [\n[1, 1],\n[8, 9],\n[3, 3],\n[2, 5],\n]\n"),
            "coins = [\n[1, 1],  # a\n[8, 9],  # b\n# c\n[3, 3],  # end\n[2, 5],\n]\n");
}

TEST(TomlComments, FollowAnInlineTableToItsHeading) {
  EXPECT_EQ(
      with_comments_of("signs = [\n{text = 'a'}, # one\n{text = 'b', big = false}, # two\n]\n",
                       "[[signs]]\ntext = 'a'\n[[signs]]\ntext = 'b'\n"),
      "[[signs]]  # one\ntext = 'a'\n[[signs]]  # two\ntext = 'b'\n");
}

TEST(TomlComments, OfABrokenFileGoToTheTop) {
  EXPECT_EQ(with_comments_of("a = [ # kept", "a = 1\n"), "# kept\na = 1\n");
}

TEST(TomlComments, OfARemovedThingAreNotGivenToANewOne) {
  EXPECT_EQ(with_comments_of("solids = [\n[0, 0, 9, 9],\n[300, 140, 64, 32], # secret\n]\n",
                             "solids = [\n[0, 0, 9, 9],\n[96, 288, 32, 32],\n]\n"),
            "solids = [\n[0, 0, 9, 9],\n[96, 288, 32, 32],\n]\n\n# About things that have been "
            "removed:\n# secret\n");
}

TEST(TomlComments, AboutTheWholeFileStayAtItsTop) {
  EXPECT_EQ(with_comments_of("# Castle\n\n# why\nb = 1\n", "a = 0\nb = 1\n"),
            "# Castle\n\na = 0\n# why\nb = 1\n");
}

}  // namespace
}  // namespace jumplab
