#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "physics/level/terrain.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

Thing sample_of(ThingKind kind, double x) {
  if (kind == ThingKind::slope) {
    return Thing::at(kind, Polygon{{{x, 80}, {x + 32, 64}, {x + 32, 80}}});
  }
  return Thing::at(kind, info_of(kind).is_point() ? Footprint(Vec2{x, 64}) : Rect{x, 64, 32, 16});
}

class EveryKindOfThing : public testing::TestWithParam<ThingKind> {
 protected:
  ThingKind kind = GetParam();
  Level level{.size = {640, 480}};
};

TEST_P(EveryKindOfThing, GoesIntoItsOwnListAndNoOther) {
  const ThingId id = add_thing(sample_of(kind, 96), level);
  EXPECT_EQ(thing_at(id, level), sample_of(kind, 96));
  for (const ThingKind other : values_of<ThingKind>) {
    EXPECT_EQ(count_of(other, level), other == kind || other == ThingKind::spawn ? 1U : 0U);
  }
  add_thing(sample_of(kind, 200), level);
  EXPECT_EQ(count_of(kind, level), info_of(kind).is_single() ? 1U : 2U);
}

TEST_P(EveryKindOfThing, MovesAndIsRemoved) {
  EXPECT_EQ(sample_of(kind, 96).moved({104, 0}), sample_of(kind, 200));
  remove_things({add_thing(sample_of(kind, 96), level)}, level);
  EXPECT_EQ(count_things(level), 1U) << "only the spawn stays";
}

TEST_P(EveryKindOfThing, IsSavedUnderItsKeyAndReadBack) {
  add_thing(sample_of(kind, 96), level);
  const std::string text = write_level(level);
  EXPECT_THAT(text, testing::HasSubstr(std::string(info_of(kind).key)));
  EXPECT_EQ(read_level(text, "level"), level);
}

TEST_P(EveryKindOfThing, HasASizeAndIsIndexedIfAnythingMeetsIt) {
  add_thing(sample_of(kind, 96), level);
  const Box box = sample_of(kind, 96).box(level);
  EXPECT_GT(box.width() * box.height(), 0);
  const Terrain terrain(level);
  EXPECT_EQ(terrain.index(kind).any_meeting(box),
            info_of(kind).met_by != ThingInfo::MetBy::nothing);
  EXPECT_FALSE(terrain.index(kind).any_meeting(box.moved({300, 0})));
}

INSTANTIATE_TEST_SUITE_P(Table, EveryKindOfThing, testing::ValuesIn(values_of<ThingKind>),
                         [](const auto& row) { return std::string(info_of(row.param).key); });

}  // namespace
}  // namespace jumplab
