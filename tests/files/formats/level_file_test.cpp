#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

const std::string smallest = "size = [720, 400]\nspawn = [73, 364]\n";

std::string level_error(const std::string& text) {
  return error_of([&] { read_level(text, "l.toml"); });
}

TEST(LevelFile, NeedsOnlyASizeAndASpawn) {
  EXPECT_TRUE((read_level(smallest, "") == Level{.size = {720, 400}, .spawn = {73, 364}}));
}

TEST(LevelFile, ReadsEveryKindOfThing) {
  const Level level = read_level(smallest + R"(
    name = "Example"
    view = "Top"
    tile = 16
    tuning = "ice"
    solids = [[-10, 364, 800, "36"]]
    pits = [{box = [1, 2, 3, 4]}, {circle = [5, 6, 7]}, {polygon = [[0, 0], [9, 0], [0, 9]]}]
    next = "pits"
    one_ways = [[20, 200, 80, 8]]
    hazards = [[620, 354, 40, 10]]
    coins = [[395, 190]]
    checkpoints = [[190, 280]]
    goal = [630, 110, 30, 40]
    movers = [{box = [200, 120, 80, 12], travel = [120, 0], period = 3, phase = 0.5, one_way = true}]
    stations = [{name = "Here", at = [1, 2]}]
    [[signs]]
    at = [150, 320]
    text = "Hold jump"
    [[balls]]
    at = [300, 80]
    velocity = [150, 0]
    [[balls]]
    area = [0, 0, 50, 60]
    count = 7
    speed = [1, 2]
    radius = 3
    mass = 4
    bounce = 0.5
    gravity = false)",
                                 "");
  const Level expected{
      .name = "Example",
      .view = View::top,
      .size = {720, 400},
      .tile = 16,
      .spawn = {73, 364},
      .solids = {{-10, 364, 800, 36}},
      .one_ways = {{20, 200, 80, 8}},
      .movers = {{{200, 120, 80, 12}, {120, 0}, 3, 0.5, true}},
      .hazards = {{620, 354, 40, 10}},
      .coins = {{395, 190}},
      .checkpoints = {{190, 280}},
      .goal = Rect{630, 110, 30, 40},
      .pits = {Rect{1, 2, 3, 4}, Circle{{5, 6}, 7}, Polygon{{{0, 0}, {9, 0}, {0, 9}}}},
      .signs = {{{150, 320}, "Hold jump"}},
      .stations = {{"Here", {1, 2}}},
      .balls = {{.area = {300, 80, 0, 0}, .velocity = {150, 0}},
                {{0, 0, 50, 60}, 7, {}, Range{1, 2}, {3, 4, 0.5, false}}},
      .tuning = {"ice"},
      .next = {"pits"}};
  EXPECT_TRUE(level == expected);
}

TEST(LevelFile, NamesTheFileLineKeyAndRemedyOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"solid = []", "l.toml:3: solid: unknown key; did you mean \"solids\"?"},
      {"solids = [\n[0, 0, 9, 9],\n[0, 0, 9]]",
       "l.toml:5: solids: must be [x, y, width, height], but has 3 values"},
      {"solids = [[0,5, 0, 9, 9]]", "decimal comma"},
      {"solids = [[0, 0, -9, 9]]", "-9 is out of range"},
      {"solids = [[0, 2e7, 9, 9]]", "it must be from -10000000 to 10000000"},
      {"solids = [[9e6, 0, 9e6, 9]]", "reaches out of range"},
      {"solids = [[0, inf, 9, 9]]", "not a finite number"},
      {"view = 'above'", "use one of: side, top"},
      {"[pits]\nbox = [0, 0, 9, 9]", "must be tables, each headed [[pits]]"},
      {"[[pits]]\nbox = [0, 0, 9, 9]\ncircle = [0, 0, 9]", "l.toml:3: pits: needs exactly one of"},
      {"[[pits]]\npolygon = [[0, 0], [9, 9]]", "pits.polygon: must have 3 to 1000 corners"},
      {"[[signs]]\nat = [0, 0]", "l.toml:3: signs: the key \"text\" is missing"},
      {"[[balls]]\nat = [0, 0]\nraduis = 2", "balls.raduis: unknown key; did you mean \"radius\"?"},
      {"balls = [{at = [0, 0], count = 1000000}, {at = [0, 0]}]", "over the limit of 1000000"},
      {"[[movers]]\nbox = [0, 0, 9, 9]\ntravel = [1, 1]\nperiod = 0",
       "l.toml:6: movers.period: 0 is out of range"},
      {"[[movers]]\nbox = [0, 0, 9, 9]", "the key \"travel\" is missing"},
      {"movers = [{box = [0, 0, 9, 9], travel = [1, 1], path = [[1, 1]]}]",
       "give only one of them"},
      {"movers = [{box = [0, 0, 9, 9], path = []}]", "must have 1 to 100 stops"},
      {"movers = [{box = [0, 0, 9, 9], path = [[1, 1]], period = 1, ease = 'bounce'}]",
       "use one of: sine, linear"},
      {"slopes = [{}]", "needs exactly one of polygon and line"},
      {"slopes = [{line = [[0, 0]]}]", "slopes.line: must have 2 to 1000 corners"},
      {"springs = [{box = [0, 0, 9, 9]}]", "the key \"velocity\" is missing"},
      {"zones = [{box = [0, 0, 9, 9], scale = {'run.acel' = 2}}]", "did you mean \"run.accel\"?"},
      {"zones = [{box = [0, 0, 9, 9], scale = {'wall.jump' = 2}}]", "give it under set"},
      {"zones = [{box = [0, 0, 9, 9], set = {'world.tick_rate' = 30}}]",
       "a zone or a pickup cannot change it"},
      {"zones = [{box = [0, 0, 9, 9], set = {'run.speed' = 1, run.speed = 2}}]", "is given twice"},
      {"format = 9", "newer than this Jump Lab"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(level_error(smallest + text), HasSubstr(message));
  }
  EXPECT_THAT(level_error("size = [9, 9]"), HasSubstr("l.toml: the key \"spawn\" is missing"));
  EXPECT_THAT(level_error("size = [9, 9]\nspawn = [10, 0]"),
              HasSubstr("spawn: lies outside the level"));
  EXPECT_THAT(level_error("[jump]\nspeed = 1"), HasSubstr("this is a tuning file"));
}

TEST(LevelFile, RefusesMoreThanAMillionBoxes) {
  std::string text = smallest + "solids = [";
  for (int box = 0; box <= 1'000'000; ++box) text += "[],";
  EXPECT_THAT(level_error(text + "]"), HasSubstr("over the limit of 1000000"));
}

TEST(LevelFile, TakesAZonesKeysWithOrWithoutQuotes) {
  const auto zone = [](const std::string& values) {
    return read_level(smallest + "[[zones]]\nbox = [0, 0, 9, 9]\n" + values, "").zones.at(0);
  };
  const Zone quoted = zone("scale = {'run.accel' = 0.2, 'jump.speed' = 2}");

  EXPECT_EQ(quoted.scale.size(), 2U);
  EXPECT_TRUE(zone("scale = {jump.speed = 2, run.accel = 0.2}") == quoted);
  EXPECT_TRUE(zone("[zones.scale]\nrun.accel = 0.2\njump.speed = 2") == quoted);
}

}  // namespace
}  // namespace jumplab
