#include "files/storage/savers.h"

#include <gmock/gmock.h>

#include "files/toml/comments.h"
#include "support/any_tuning.h"
#include "support/cli.h"
#include "support/for_all.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class ASavedTuning : public testing::Test {
 protected:
  std::string saved_over(std::string_view earlier, const Tuning& tuning) const {
    const std::string path = folder.write("a.toml", earlier);
    save_tuning_file(path, tuning, {Origin::File{path}}, Purpose::state);
    EXPECT_TRUE(load_tuning({path}).file.tuning == tuning);
    return bytes_of(path);
  }

  TempFolder folder;
};

TEST_F(ASavedTuning, DiffersOnlyInTheValueOnceItHasBeenSaved) {
  const std::string before =
      "# Größe\n" + write_tuning({.base = "ice"}, [](const Parameter&) { return "  # é # \""; });
  std::string after = before;
  after.replace(after.find("1900"), 4, "1234.5");
  EXPECT_EQ(saved_over(before, tuned("jump.gravity=1234.5")), after);
}

TEST_F(ASavedTuning, KeepsEachCommentAtItsKeyInEveryStyleOfTable) {
  const Tuning tuning = tuned("jump.speed=6; pit.curve=[[0,2]]");
  EXPECT_THAT(saved_over("[Jump] # a\nSPEED = \"5\" # b\n\n# c\n[run]", tuning),
              testing::AllOf(HasSubstr("[jump]  # a\n"), HasSubstr("speed = 6  # b\n"),
                             HasSubstr("# c\n[run]\n")));
  EXPECT_THAT(saved_over("Jump.speed = 5e2 # a", tuning), HasSubstr("speed = 6  # a\n"));
  EXPECT_THAT(saved_over("jump = { speed = 5 } # a\nrun = {}", tuning), HasSubstr("[jump]  # a\n"));
  EXPECT_EQ(comments_in(saved_over("[pit]\ncurve = [\n[0, 0], # a ]\n[0, 2]] # b", tuning)),
            "# b\n# About things that have been removed:\n# a ]\n");
}

TEST_F(ASavedTuning, KeepsTheCommentsOfEveryPresetUnderAnyValues) {
  int variation = 0;
  std::size_t count = 0;
  for (const std::string_view name : built_in_names(AssetKind::preset)) {
    const BuiltIn preset = find_built_in(AssetKind::preset, name).value();
    const std::vector<std::string> comments = split(comments_in(preset.text), '\n');
    const auto keeps_them = [&] {
      EXPECT_THAT(split(comments_in(saved_over(preset.text, any_tuning())), '\n'),
                  testing::UnorderedElementsAreArray(comments))
          << preset.name;
    };
    for_all(1, keeps_them, ++variation);
    count += comments.size();
  }
  EXPECT_GT(count, 20U);
}

TEST_F(ASavedTuning, KeepsTheCommentsOfABrokenFile) {
  EXPECT_EQ(saved_over("a = \"open\n# why\n", {}), "# why\n" + write_tuning({}));
}

}  // namespace
}  // namespace jumplab
