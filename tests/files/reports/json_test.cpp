#include <gmock/gmock.h>

#include "files/reports/feel_text.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(FiguresAsJson, KeepTheirOrderAndWriteWholeNumbersWhole) {
  Figures found;
  found[Figure::jump_height] = 96;
  found[Figure::tap_height] = -0.0;
  found[Figure::air_time] = 0.35;
  const std::string json = figures_json(found, Tuning().world);
  EXPECT_THAT(json, testing::StartsWith("{\n  \"tile\": 32,\n  \"tick_rate\": 60,\n"));
  for (const char* line : {R"("jump_height": 96,)", R"("tap_height": 0,)", R"("air_time": 0.35,)",
                           R"("stop_distance": null,)"}) {
    EXPECT_THAT(json, HasSubstr(line));
  }
}

}  // namespace
}  // namespace jumplab
