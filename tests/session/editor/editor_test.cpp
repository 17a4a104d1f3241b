#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "files/formats/level_writer.h"
#include "session/workbench/workbench.h"
#include "support/dice.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class Editing : public testing::Test {
 protected:
  Editing() { bench.new_level(); }

  void drag(Tool tool, Vec2 from, Vec2 to, bool adds = false) {
    editor.tool = tool;
    editor.press({from, 4, adds});
    editor.drag({to, 4, adds});
    editor.release();
  }
  void edit_at_random(Dice& dice) {
    const auto point = [&] { return Vec2{dice.between(-50, 1000), dice.between(-50, 600)}; };
    const std::vector<Grip> grips = editor.grips();
    editor.snap = dice.chance(0.5) ? 0.5 : 0;
    const Vec2 from = point();
    drag(static_cast<Tool>(dice.below(tools.size())), from, dice.chance(0.3) ? from : point(),
         dice.chance(0.2));
    if (!grips.empty()) {
      drag(Tool::select,
           grips.at(static_cast<std::size_t>(dice.below(static_cast<int>(grips.size())))).at,
           point());
    }
    if (dice.chance(0.2)) editor.nudge({1, 0}, dice.chance(0.5));
    if (dice.chance(0.1)) editor.duplicate();
    if (dice.chance(0.15)) editor.erase();
  }
  const Level& level() const { return editor.level(); }

  TempFolder folder;
  UserFolder user{folder.path() / "config"};
  Workbench bench{load_setup({.level = "classic"}), {.user_folder = user}};
  Editor& editor = bench.editor();
};

TEST_F(Editing, DrawsMovesAndResizesOnTheGrid) {
  drag(Tool::solid, {99, 301}, {201, 333});
  EXPECT_EQ(level().solids.back(), (Rect{96, 304, 112, 32}));
  drag(Tool::select, {150, 320}, {181, 290});
  EXPECT_EQ(level().solids.back(), (Rect{128, 272, 112, 32}));
  drag(Tool::select, {240, 304}, {303, 350});
  editor.nudge({0, -1}, true);
  EXPECT_EQ(level().solids.back(), (Rect{128, 271, 176, 80}));
}

TEST_F(Editing, AimsAMoverAndShapesAPolygon) {
  drag(Tool::mover, {96, 96}, {160, 112});
  drag(Tool::mover, editor.grips().back().at, {128, 200});
  EXPECT_EQ(level().movers.at(0).travel, (Vec2{0, 96}));

  drag(Tool::polygon_pit, {320, 320}, {448, 448});
  drag(Tool::select, {416, 352}, {448, 320});
  EXPECT_EQ(std::get<Polygon>(level().pits.at(0)).corners.size(), 5U);
  drag(Tool::select, {448, 320}, {448, 384});
  EXPECT_EQ(std::get<Polygon>(level().pits.at(0)).corners.size(), 4U);
}

TEST_F(Editing, SelectsByBoxAndDuplicatesAndDeletesEveryKindOfThing) {
  for (std::size_t tool = 1; tool < tools.size(); ++tool) {
    const Vec2 corner{64.0 * static_cast<double>(tool), 100};
    drag(static_cast<Tool>(tool), corner, corner + Vec2{32, 32});
  }
  drag(Tool::select, {5, 5}, {955, 300});
  EXPECT_EQ(editor.selection().size(), tools.size() - 1);
  editor.duplicate();
  EXPECT_EQ(level().pits.size(), 6U);
  EXPECT_EQ(editor.selection().size(), tools.size() - 3) << "there is one spawn and one goal";
  editor.select_all();
  editor.erase();
  EXPECT_TRUE(level() == (Level{.size = level().size, .spawn = level().spawn}));
}

TEST_F(Editing, RefusesWhatCouldNotBeOpenedAgain) {
  drag(Tool::spawn, {2000, 100}, {2000, 100});
  EXPECT_THAT(bench.notice().value().text, testing::StartsWith("spawn: lies outside the level"));
  drag(Tool::solid, {0, 0}, {64, 64});
  EXPECT_FALSE(editor.replace_selected({ThingKind::solid, Rect{0, 0, -5, 5}}));
  Level mistyped = level();
  mistyped.tuning.name = "celest";
  EXPECT_FALSE(editor.replace_level(mistyped));
}

TEST_F(Editing, AnyRunOfEditsSurvivesAFileAndUndoesToTheStart) {
  const Level start = level();
  Dice dice(1);
  for (int step = 0; step < 200; ++step) {
    edit_at_random(dice);
    ASSERT_TRUE(read_level(write_level(level()), "") == level()) << "step " << step;
  }
  const Level last = level();
  while (!bench.document().undo_label().empty()) bench.undo();
  EXPECT_TRUE(level() == start);
  EXPECT_FALSE(bench.document().has_unsaved_work());
  while (!bench.document().redo_label().empty()) bench.redo();
  EXPECT_TRUE(level() == last);
}

TEST_F(Editing, SharesUndoWithTheTuningAndPlaysFromAPoint) {
  drag(Tool::solid, {480, 320}, {640, 352});
  bench.stop_editing(Vec2{500, 200});
  bench.set({find_parameter("run.speed"), 1.0});
  bench.run_ticks(60);
  EXPECT_EQ(bench.simulation().player().position, (Vec2{500, 320}));
  bench.undo();
  bench.undo();
  bench.run_ticks(60);
  EXPECT_EQ(bench.simulation().player().position, (Vec2{500, 512}));
  EXPECT_TRUE(verify(bench.run().history().replay()).same());
}

TEST_F(Editing, KeepsUnsavedLevelsThroughAnotherLevelAndACrash) {
  std::optional<Workbench> window(std::in_place, load_setup({.level = "classic"}),
                                  WorkbenchOptions{.user_folder = user});
  window->start_editing();
  window->editor().select_all();
  window->editor().erase();
  window->open_level("lab");
  window->tend_files({});
  window.emplace(load_setup({.level = "classic"}), WorkbenchOptions{.user_folder = user});
  window->answer(0);
  window->resume_level_draft(1);
  EXPECT_EQ(window->simulation().level().name, "Classic");
  EXPECT_TRUE(window->simulation().level().solids.empty());
}

TEST_F(Editing, SavesWithEachCommentAtItsLineAndPathsThatStillLead) {
  folder.write("feel.toml", "");
  bench.open_file(folder.write(
      "a.toml",
      "# top\nsize = [900, 400] # wide\nspawn = [9, 9]\ntuning = 'feel.toml'\nsolids = [\n"
      "  # the floor\n  [0, 300, 900, 9],\n  [1, 1, 1, 1], # gone\n]"));
  editor.select({{ThingKind::solid, 1}});
  editor.erase();
  make_folder(folder / "inner");
  ASSERT_TRUE(bench.save_level(folder / "inner/b.toml"));
  const std::string text = bytes_of(folder / "inner/b.toml");
  for (const char* part : {"# gone\n", "# top\nsize = [900, 400]  # wide\n",
                           "# the floor\n  [0, 300, 900, 9],", "tuning = \"../feel.toml\""}) {
    EXPECT_THAT(text, testing::HasSubstr(part));
  }
  EXPECT_FALSE(bench.document().has_unsaved_work());
}

TEST_F(Editing, FollowsAMapAndItsTilesetAndRemembersItsRoles) {
  std::filesystem::copy(source_path("tests/data/maps"), folder.path());
  bench.stop_editing();
  bench.open_map(folder / "room.tmx", {.by_label = {{"Background", Role::hazard}}});
  bench.open_level("classic");
  bench.open_file(folder / "room.tmx");
  EXPECT_EQ(bench.simulation().level().hazards.size(), 2U);

  bench.apply(PlacePlayer{{54, 64}});
  std::string tileset = bytes_of(folder / "blocks.tsx");
  folder.write("blocks.tsx", tileset.replace(tileset.find("spikes"), 6, "wall"));
  for (int step = 0; step < 3; ++step) bench.tend_files(std::chrono::milliseconds(200));
  EXPECT_EQ(bench.simulation().level().hazards.size(), 1U);
  EXPECT_EQ(bench.simulation().player().position, (Vec2{54, 64}));
  EXPECT_FALSE(bench.save_level(folder / "room.tmx"));
}

TEST_F(Editing, SaysWhatAReloadedMapLeavesOutAndWaitsForAMissingTileset) {
  const auto save_map = [&](const std::string& content) {
    folder.write(
        "a.tmx",
        R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="9" height="9">)" +
            content + "</map>");
  };
  const auto wait = [&] {
    for (int step = 0; step < 3; ++step) bench.tend_files(std::chrono::milliseconds(200));
  };
  save_map("");
  bench.open_file(folder / "a.tmx");
  save_map(
      R"(<tileset firstgid="1" source="new.tsx"/><objectgroup name="walls"><object><polygon points="0,0 8,0 8,8"/></object></objectgroup>)");
  wait();
  EXPECT_THAT(bench.notice().value().text, testing::HasSubstr("is missing"));
  folder.write("new.tsx", R"(<tileset tilewidth="8" tileheight="8"/>)");
  wait();
  EXPECT_THAT(bench.notice().value().text, testing::HasSubstr("is sloped"));
}

TEST(AnyLevel, SurvivesSavingAndLoadingUnchanged) {
  for (int seed = 0; seed < 200; ++seed) {
    const Level level = Dice(seed).level();
    EXPECT_TRUE(read_level(write_level(level), "") == level) << "seed " << seed;
  }
}

}  // namespace

}  // namespace jumplab
