#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "files/storage/library.h"
#include "files/toml/comments.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

std::string saved_over(const std::string& earlier, std::string_view settings) {
  TuningFile file = read_tuning(earlier, "", find_preset);
  file.tuning = tuned(settings, file.tuning);
  std::string text = rewrite_tuning(earlier, file, find_preset);
  EXPECT_TRUE(read_tuning(text, "", find_preset) == file);
  EXPECT_THAT(text, testing::HasSubstr("mover_carry = 1")) << "every key is listed";
  return text;
}

TEST(Rewrite, ChangesOnlyTheValue) {
  const std::string before =
      "# Größe\n" + write_tuning({}, [](const Parameter&) { return "  # é # \""; });
  std::string after = before;
  after.replace(after.find("1900"), 4, "1234.5");
  EXPECT_EQ(saved_over(before, "jump.gravity=1234.5"), after);
}

TEST(Rewrite, KeepsEveryStyleOfTable) {
  using testing::HasSubstr;
  EXPECT_THAT(saved_over("[Jump] # a\nSPEED = \"5\" # b\n\n# c\n[run]", "jump.speed=6"),
              testing::AllOf(HasSubstr("[Jump] # a\nSPEED = 6 # b\ngravity"),
                             HasSubstr("# c\n[run]\nspeed")));
  EXPECT_THAT(saved_over("Jump.speed = 5e2 # a", "jump.speed=6"),
              HasSubstr("Jump.speed = 6 # a\nJump.gravity"));
  EXPECT_THAT(saved_over("jump = { speed = 5 } # a\nrun = {}", "jump.speed=6"),
              HasSubstr("jump = { speed = 6, gravity"));
  EXPECT_THAT(saved_over("[pit]\ncurve = [\n[0, 0], # a ]\n[1, 1]] # b", "pit.curve=[[0,2]]"),
              HasSubstr("curve = [\n# a ]\n[0, 2]] # b"));
}

TEST(Rewrite, KeepsTheCommentsOfEveryPresetUnderAnyValues) {
  int variation = 0;
  std::string comments;
  for (const std::string_view name : built_in_names(AssetKind::preset)) {
    const LoadedTuning loaded = load_tuning({std::string(name)});
    const auto keeps_them = [&] {
      const TuningFile file{any_tuning(), "New"};
      const std::string text = rewrite_tuning(loaded.text, file, find_preset);
      EXPECT_TRUE(read_tuning(text, "", find_preset) == file) << name;
      EXPECT_EQ(comments_in(text), comments_in(loaded.text)) << name;
    };
    for_all(1, keeps_them, ++variation);
    comments += comments_in(loaded.text);
  }
  EXPECT_NE(comments, "");
}

TEST(Rewrite, KeepsTheCommentsOfABrokenFile) {
  EXPECT_EQ(rewrite_tuning("a = \"open\n# why\n", {}, find_preset), "# why\n" + write_tuning({}));
}

}  // namespace

}  // namespace jumplab
