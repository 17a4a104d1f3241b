#include "files/formats/tuning_json.h"

#include <gmock/gmock.h>

#include "files/formats/tuning_file.h"
#include "files/storage/savers.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(AJsonTuning, ReadsBackExactly) {
  for_all(50, [] {
    const Tuning tuning = any_tuning();
    EXPECT_TRUE(read_tuning(json_text(tuning_json(tuning)), "a.json", find_preset).tuning ==
                tuning);
  });
}

TEST(AJsonTuning, MayBePartialAndHaveABaseOrAComment) {
  EXPECT_TRUE(read_tuning("// Mine\n{}", "a.json", find_preset).tuning == Tuning());
  EXPECT_TRUE(
      read_tuning(R"({"base": "ice", "Jump": {"speed": "500"}})", "a.json", find_preset).tuning ==
      tuned("jump.speed=500", preset("ice")));
}

TEST(AJsonTuning, ThatIsWrongIsRefusedWithTheCause) {
  const auto error = [](const std::string& text) {
    return error_of([&] { read_tuning(text, "a.json", find_preset); });
  };
  EXPECT_THAT(error(R"({"jump": {"sped": 1}})"), HasSubstr("jump.speed"));
  EXPECT_THAT(error(R"({"jump": {"speed": -1}})"),
              HasSubstr("a.json: jump.speed: -1 is out of range"));
  EXPECT_THAT(error(R"({"jump": {"speed": null}})"), HasSubstr("jump.speed: is null"));
  EXPECT_THAT(error(R"({"jump": {"speed": 1, "speed": 2}})"), HasSubstr("is there twice"));
  EXPECT_THAT(error("{\n\"jump\": {\"speed\": 1,}}"), HasSubstr("line 2"));
  EXPECT_THAT(error("{\"a\":" + std::string(5000, '[')), HasSubstr("nested deeper"));
}

TEST(AJsonTuning, IsToldFromAMapAndStaysJsonWhenSaved) {
  const TempFolder folder;
  const std::string path =
      folder.write("a.json", R"({"description": "Mine", "jump": {"speed": 500}})");
  EXPECT_EQ(kind_of_file(path), FileKind::tuning);
  EXPECT_EQ(kind_of_file(folder.write("b.json", R"({"tilewidth": 8, "name": "jump"})")),
            FileKind::level);

  save_tuning_file(path, tuned("run.speed=99"), load_tuning({path}), Purpose::save);
  EXPECT_THAT(bytes_of(path), testing::StartsWith("{"));
  EXPECT_TRUE(load_tuning({path}).file == (TuningFile{tuned("run.speed=99"), "Mine"}));
}

}  // namespace
}  // namespace jumplab
