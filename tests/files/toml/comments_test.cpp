#include "files/toml/comments.h"

#include <gtest/gtest.h>

namespace jumplab {
namespace {

TEST(TomlComments, AreFoundOutsideStringsOnly) {
  EXPECT_EQ(comments_in("# a\nb = '# c' # d\n"
                        R"(e = """# f"""" # g)"),
            "# a\n# d\n# g\n");
}

TEST(TomlComments, GoWithTheirLinesOrElseToTheTop) {
  EXPECT_EQ(with_comments_of("# above\nA = 1 # beside\nb = 2 # gone\n# last", "c = 3\na = 4\n"),
            "# gone\nc = 3\n# above\na = 4  # beside\n# last\n");
}

}  // namespace
}  // namespace jumplab
