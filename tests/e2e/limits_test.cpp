#include <fmt/format.h>
#include <gmock/gmock.h>

#include "files/text/input_error.h"
#include "support/process.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  text.reserve(piece.size() * times);
  for (; times > 0; --times) text += piece;
  return text;
}

// As much of it as a file may hold.
std::string filled_with(std::string_view piece) {
  return repeated(piece, (max_file_bytes - 9999) / piece.size());
}

// The built program, under a cap on its memory.
class Limits : public testing::Test {
 protected:
  void SetUp() override {
#ifdef JUMPLAB_SANITIZED
    GTEST_SKIP() << "a sanitizer cannot start under a cap on address space";
#endif
  }

  static std::string output_of(int megabytes, std::vector<std::string> words, int status) {
    words.insert(words.begin(),
                 {"prlimit", fmt::format("--as={}000000", megabytes), program_path()});
    Process program(words);
    EXPECT_EQ(program.wait(), status) << program.output();
    return program.output().substr(0, 500);
  }
  static std::string refusal(int megabytes, const std::vector<std::string>& words) {
    return output_of(megabytes, words, 2);
  }

  std::vector<std::string> on_level(const std::string& rest) const {
    return {"sim",     folder.write("a.toml", "size = [90000, 90000]\nspawn = [5, 40]\n" + rest),
            "--ticks", "2",
            "--trace", "none"};
  }
  std::vector<std::string> on_tape(const std::string& text) const {
    return {"sim", "classic", "--tape", folder.write("a.tape", text)};
  }
  std::vector<std::string> on_map(std::string_view name, const std::string& text) const {
    return {"import", folder.write(name, text)};
  }

  TempFolder folder;
};

TEST_F(Limits, RefuseAFileOfOver64MegabytesOfEachKindUnread) {
  const auto huge = [&](std::string_view name) {
    std::string path = folder.write(name, "");
    std::filesystem::resize_file(path, max_file_bytes + 1);
    return path;
  };
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"measure", "--tuning", huge("tuning.toml")},
        {"reach", huge("level.toml")},
        {"sim", "classic", "--tape", huge("a.tape")},
        {"verify", huge("a.replay")},
        {"diff", huge("a.csv"), huge("b.csv")},
        {"import", huge("a.tmx")},
        {"import", huge("a.ldtk")}}) {
    EXPECT_THAT(refusal(100, words), HasSubstr("over the limit of 64 MB"));
  }
  EXPECT_THAT(refusal(400, {"verify", "/dev/zero"}), HasSubstr("over the limit of 64 MB"));
}

TEST_F(Limits, TakeAMillionBoxesAndNoMore) {
  std::string boxes = "solids = [\n";
  for (std::size_t box = 0; box < max_boxes; ++box) {
    boxes += fmt::format("[{}, {}, 8, 8],\n", box % 1000 * 50, 50 + box / 1000 * 50);
  }
  EXPECT_EQ(output_of(1000, on_level(boxes + "]"), 0), "");
  EXPECT_THAT(refusal(200, on_level(boxes + "[0, 0, 1, 1],\n]")), HasSubstr("limit of 1000000"));
  EXPECT_THAT(refusal(1000, on_level(boxes + "]\nhazards = [[0, 0, 1, 1]]")),
              HasSubstr("limit of 1000000"));
}

TEST_F(Limits, TakeAMillionBallsAndNoMore) {
  const std::string balls = "[[balls]]\narea = [0, 0, 90000, 80000]\ncount = 1000000\n";
  EXPECT_EQ(output_of(400, on_level(balls), 0), "");
  EXPECT_THAT(refusal(100, on_level(balls + "[[balls]]\nat = [1, 1]")),
              HasSubstr("limit of 1000000"));
  EXPECT_THAT(
      refusal(100, on_tape(repeated("add_balls {area = [0, 0, 9, 9], count = 600000}\n", 2))),
      HasSubstr("1000000 balls"));
}

TEST_F(Limits, RefuseTooManyTicksAndFarCoordinates) {
  EXPECT_THAT(refusal(100, on_tape("100000000\n1")), HasSubstr("limit of 100000000 ticks"));
  EXPECT_THAT(refusal(100, {"sim", "classic", "--ticks", "100000001"}), HasSubstr("100000000"));
  EXPECT_THAT(refusal(100, on_level("coins = [[10000001, 0]]")), HasSubstr("10000000"));
  EXPECT_EQ(output_of(100, on_level("solids = [[-1e7, 50, 2e7, 9e6]]\n[[balls]]\nat = [9, 9]"), 0),
            "");
}

TEST_F(Limits, RefuseDeepNestingInEachSyntax) {
  for (const auto& words :
       {on_level("coins = " + repeated("[", 1'000'000)),
        on_map("a.tmj", "{\"layers\":" + repeated("[", 1'000'000)),
        on_map("a.tmx", repeated("<map>", 100'000) + repeated("</map>", 100'000))}) {
    EXPECT_THAT(refusal(100, words), HasSubstr("deeper than the limit of 64"));
  }
  EXPECT_THAT(refusal(100, on_level(repeated("a.", 100'000) + "a = 1")), HasSubstr("limit of 64"));
}

TEST_F(Limits, RefuseTextThatWouldSwellInMemory) {
  EXPECT_THAT(refusal(400, on_level("coins = [[" + filled_with("1,") + "]]")), HasSubstr("limit"));
  EXPECT_THAT(refusal(400, on_level(filled_with("[[pits]]\n"))), HasSubstr("limit"));
  EXPECT_THAT(refusal(800, on_tape(filled_with("1\n"))), HasSubstr("limit of 2000000 lines"));
  EXPECT_THAT(refusal(1500, on_map("a.tmj", "{\"layers\":[" + filled_with("{},") + "{}]}")),
              HasSubstr("limit"));
  EXPECT_THAT(refusal(400, on_map("a.tmx", "<map>" + filled_with("<a/>") + "</map>")),
              HasSubstr("too many"));
  const std::string trace = folder.write("a.csv", "tick,x\n1" + filled_with(","));
  EXPECT_THAT(refusal(600, {"diff", trace, trace}), HasSubstr("a.csv:2"));
}

TEST_F(Limits, RefuseAMapThatWouldUnpackToOver64Megabytes) {
  EXPECT_THAT(refusal(100, on_map("a.tmx", R"(
      <map orientation="orthogonal" width="5000" height="5000" tilewidth="8" tileheight="8">
        <layer name="walls" width="5000" height="5000">
          <data encoding="base64" compression="zlib">eJwDAAAAAAE=</data>
        </layer>
      </map>)")),
              HasSubstr("64 MB once decompressed"));
}

}  // namespace
}  // namespace jumplab
