#include <gmock/gmock.h>

#include "files/formats/level_file.h"
#include "session/commands/commands.h"
#include "session/workbench/session.h"
#include "support/any_level.h"
#include "support/for_all.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// A drag with a tool, a drag of a grip, and then perhaps some keys.
struct Edit {
  double snap = 0;
  std::size_t tool = 0;
  Vec2 from;
  Vec2 to;
  bool adds = false;
  std::size_t grip = 0;
  Vec2 grip_to;
  std::optional<bool> nudges;  // Finely or not.
  bool duplicates = false;
  bool erases = false;
};

std::ostream& operator<<(std::ostream& out, const Edit& edit) {
  out << "snap " << edit.snap << ", tool " << edit.tool << " from " << edit.from << " to "
      << edit.to << (edit.adds ? " adding" : "") << ", grip " << edit.grip << " to "
      << edit.grip_to;
  if (edit.nudges) out << (*edit.nudges ? ", fine nudge" : ", nudge");
  return out << (edit.duplicates ? ", duplicate" : "") << (edit.erases ? ", erase" : "");
}

Edit any_edit() {
  const auto point = [] { return Vec2{draw::between(-50, 1000), draw::between(-50, 600)}; };
  const Vec2 from = point();
  return {.snap = draw::chance(0.5) ? 0.5 : 0,
          .tool = static_cast<std::size_t>(draw::below(static_cast<int>(tools().size()))),
          .from = from,
          .to = draw::maybe(0.7, point).value_or(from),
          .adds = draw::chance(0.2),
          .grip = static_cast<std::size_t>(draw::below(1000)),
          .grip_to = point(),
          .nudges = draw::maybe(0.2, draw::chance, 0.5),
          .duplicates = draw::chance(0.1),
          .erases = draw::chance(0.15)};
}

class Editing : public testing::Test {
 protected:
  Editing() { command(CommandId::new_level).carry_out(session); }

  void drag(Tool tool, Vec2 from, Vec2 to, bool adds = false) {
    editor.tool = tool;
    editor.press({from, 4, adds});
    editor.drag({to, 4, adds});
    editor.release();
  }
  void carry_out(const Edit& edit) {
    const std::vector<Grip> grips = editor.grips();
    editor.snap = edit.snap;
    drag(tools().at(edit.tool).tool, edit.from, edit.to, edit.adds);
    if (!grips.empty()) drag(Tool{}, grips.at(edit.grip % grips.size()).at, edit.grip_to);
    if (edit.nudges) editor.nudge({1, 0}, *edit.nudges);
    if (edit.duplicates) editor.duplicate();
    if (edit.erases) editor.erase();
  }
  const Level& level() const { return editor.level(); }

  TempFolder folder;
  UserFolder user{folder.path() / "config"};
  Session session{load_setup({.level = "classic"}), {.user_folder = user}};
  Workbench& bench = session.bench;
  Editor& editor = session.editor;
};

TEST_F(Editing, DrawsMovesAndResizesOnTheGrid) {
  drag(Tool{ThingKind::solid}, {99, 301}, {201, 333});
  EXPECT_EQ(level().solids.back(), (Rect{96, 304, 112, 32}));
  drag(Tool{}, {150, 320}, {181, 290});
  EXPECT_EQ(level().solids.back(), (Rect{128, 272, 112, 32}));
  drag(Tool{}, {240, 304}, {303, 350});
  editor.nudge({0, -1}, true);
  EXPECT_EQ(level().solids.back(), (Rect{128, 271, 176, 80}));
}

TEST_F(Editing, AimsAMoverAndShapesAPolygon) {
  drag(Tool{ThingKind::mover}, {96, 96}, {160, 112});
  drag(Tool{ThingKind::mover}, editor.grips().back().at, {128, 200});
  EXPECT_EQ(level().movers.at(0).travel, (Vec2{0, 96}));

  drag({ThingKind::pit, Tool::Outline::polygon}, {320, 320}, {448, 448});
  drag(Tool{}, {416, 352}, {448, 320});
  EXPECT_EQ(std::get<Polygon>(level().pits.at(0)).corners.size(), 5U);
  drag(Tool{}, {448, 320}, {448, 384});
  EXPECT_EQ(std::get<Polygon>(level().pits.at(0)).corners.size(), 4U);
}

TEST_F(Editing, SelectsByBoxAndDuplicatesAndDeletesEveryKindOfThing) {
  for (std::size_t tool = 1; tool < tools().size(); ++tool) {
    const Vec2 corner{64.0 * static_cast<double>(1 + tool % 13), tool < 13 ? 100.0 : 200.0};
    drag(tools().at(tool).tool, corner, corner + Vec2{32, 32});
  }
  drag(Tool{}, {5, 5}, {955, 300});
  EXPECT_EQ(editor.selection().size(), tools().size() - 1);
  editor.duplicate();
  EXPECT_EQ(level().pits.size(), 6U);
  EXPECT_EQ(editor.selection().size(), tools().size() - 3) << "there is one spawn and one goal";
  editor.select_all();
  editor.erase();
  EXPECT_TRUE(level() == (Level{.size = level().size, .spawn = level().spawn}));
}

TEST_F(Editing, RefusesWhatCouldNotBeOpenedAgain) {
  drag(Tool{ThingKind::spawn}, {2000, 100}, {2000, 100});
  EXPECT_THAT(notices_of(bench), testing::StartsWith("spawn: lies outside the level"));
  drag(Tool{ThingKind::solid}, {0, 0}, {64, 64});
  EXPECT_FALSE(editor.replace_selected({ThingKind::solid, Rect{0, 0, -5, 5}}));
  Level mistyped = level();
  mistyped.tuning.name = "celest";
  EXPECT_FALSE(editor.replace_level(mistyped));
}

TEST_F(Editing, AnyRunOfEditsSurvivesAFileAndUndoesToTheStart) {
  const Level start = level();
  const auto undo_all = [&] {
    while (!bench.document().undo_label().empty()) command(CommandId::undo).carry_out(session);
  };
  int edited = 0;
  for_all(4, [&] {
    undo_all();
    editor.select({});
    for (const Edit& edit :
         draw::shown("edits", item_lines<Edit>, [] { return draw::list(250, any_edit); })) {
      carry_out(edit);
      ASSERT_TRUE(read_level(write_level(level()), "") == level());
    }
    const Level last = level();
    if (last == start) return;  // Else redo would bring back the case before.
    ++edited;
    undo_all();
    EXPECT_TRUE(level() == start);
    EXPECT_FALSE(bench.document().has_unsaved_work());
    while (!bench.document().redo_label().empty()) command(CommandId::redo).carry_out(session);
    EXPECT_TRUE(level() == last);
  });
  EXPECT_GT(edited, 0);
}

TEST_F(Editing, SharesUndoWithTheTuningAndPlaysFromAPoint) {
  drag(Tool{ThingKind::solid}, {480, 320}, {640, 352});
  session.modes.stop_editing(Vec2{500, 200});
  session.tuner.set({find_parameter("run.speed"), 1.0});
  bench.run_ticks(60);
  EXPECT_EQ(bench.simulation().player().position, (Vec2{500, 320}));
  command(CommandId::undo).carry_out(session);
  command(CommandId::undo).carry_out(session);
  bench.run_ticks(60);
  EXPECT_EQ(bench.simulation().player().position, (Vec2{500, 512}));
  EXPECT_TRUE(verify(bench.run().history().replay()).same());
}

TEST_F(Editing, KeepsUnsavedLevelsThroughAnotherLevelAndACrash) {
  std::optional<Session> window(std::in_place, load_setup({.level = "classic"}),
                                WorkbenchOptions{.user_folder = user});
  window->modes.start_editing();
  window->editor.select_all();
  window->editor.erase();
  window->opener.open_level("lab");
  window->tend_files({});
  window.emplace(load_setup({.level = "classic"}), WorkbenchOptions{.user_folder = user});
  window->opener.answer(0);
  window->opener.resume_level_draft(1);
  EXPECT_EQ(window->bench.simulation().level().name, "Classic");
  EXPECT_TRUE(window->bench.simulation().level().solids.empty());
}

TEST_F(Editing, SavesWithEachCommentAtItsLineAndPathsThatStillLead) {
  folder.write("feel.toml", "");
  session.opener.open_file(folder.write(
      "a.toml",
      "# top\nsize = [900, 400] # wide\nspawn = [9, 9]\ntuning = 'feel.toml'\nsolids = [\n"
      "  # the floor\n  [0, 300, 900, 9],\n  [1, 1, 1, 1], # gone\n]"));
  editor.select({{ThingKind::solid, 1}});
  editor.erase();
  make_folder(folder / "inner");
  ASSERT_TRUE(session.saver.level().act(folder / "inner/b.toml"));
  const std::string text = bytes_of(folder / "inner/b.toml");
  for (const char* part : {"# gone\n", "# top\nsize = [900, 400]  # wide\n",
                           "# the floor\n  [0, 300, 900, 9],", "tuning = \"../feel.toml\""}) {
    EXPECT_THAT(text, testing::HasSubstr(part));
  }
  EXPECT_FALSE(bench.document().has_unsaved_work());
}

TEST_F(Editing, FollowsAMapAndItsTilesetAndRemembersItsRoles) {
  std::filesystem::copy(source_path("tests/data/maps"), folder.path());
  session.modes.stop_editing();
  session.opener.open_map(folder / "room.tmx", {.by_label = {{"Background", ThingKind::hazard}}});
  session.opener.open_level("classic");
  session.opener.open_file(folder / "room.tmx");
  EXPECT_EQ(bench.simulation().level().hazards.size(), 2U);

  bench.apply(PlacePlayer{{20, 64}});
  std::string tileset = bytes_of(folder / "blocks.tsx");
  folder.write("blocks.tsx", tileset.replace(tileset.find("spikes"), 6, "wall"));
  for (int step = 0; step < 3; ++step) session.tend_files(std::chrono::milliseconds(200));
  EXPECT_EQ(bench.simulation().level().hazards.size(), 1U);
  EXPECT_EQ(bench.simulation().player().position, (Vec2{20, 64}));
  EXPECT_FALSE(session.saver.level().act(folder / "room.tmx"));
}

TEST_F(Editing, SaysWhatAReloadedMapLeavesOutAndWaitsForAMissingTileset) {
  const auto save_map = [&](const std::string& content) {
    folder.write(
        "a.tmx",
        R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="9" height="9">)" +
            content + "</map>");
  };
  const auto wait = [&] {
    for (int step = 0; step < 3; ++step) session.tend_files(std::chrono::milliseconds(200));
  };
  save_map("");
  session.opener.open_file(folder / "a.tmx");
  save_map(
      R"(<tileset firstgid="1" source="new.tsx"/><objectgroup name="walls"><object width="8" height="8"><ellipse/></object></objectgroup>)");
  wait();
  EXPECT_THAT(notices_of(bench), testing::ContainsRegex("is missing.*is round"));
  folder.write("new.tsx", R"(<tileset tilewidth="8" tileheight="8"/>)");
  wait();
  EXPECT_THAT(bench.document().levels().open().saved.notes,
              testing::Not(testing::Contains(testing::HasSubstr("is missing"))));
}

TEST(AnyLevel, SurvivesSavingAndLoadingUnchanged) {
  for_all(200, [] {
    const Level level = any_level();
    EXPECT_TRUE(read_level(write_level(level), "") == level);
  });
}

TEST_F(Editing, DrawsASlopeOrALineAlongTheDrag) {
  drag(Tool{ThingKind::slope}, {96, 96}, {160, 128});
  drag({ThingKind::slope, Tool::Outline::line}, {320, 128}, {384, 96});

  EXPECT_TRUE((level().slopes.at(0) == Slope{{{{96, 96}, {160, 128}, {96, 128}}}}));
  EXPECT_TRUE((level().slopes.at(1) == Slope{{{{320, 128}, {384, 96}}}, true}));
}

TEST_F(Editing, AimsASpring) {
  drag(Tool{ThingKind::spring}, {96, 96}, {128, 128});
  drag(Tool{}, editor.grips().back().at, {160, 48});

  EXPECT_EQ(level().springs.at(0).velocity, (Vec2{480, -640}));
}

TEST_F(Editing, DrawsEachReadyMadeZoneSoThatItLooksLikeItsKind) {
  int kinds = 0;
  for (const ToolInfo& offered : tools()) {
    if (!offered.tool.ready_made || offered.tool.draws != ThingKind::zone) continue;
    const double left = 128.0 * kinds++;
    drag(offered.tool, {left, 32},
         {left + 96, offered.tool.ready_made == ReadyMade::belt ? 64.0 : 128.0});
    EXPECT_EQ(kind_of(level().zones.back(), level().tile), offered.tool.ready_made)
        << offered.label;
  }
  EXPECT_EQ(kinds, 6);
}

}  // namespace

}  // namespace jumplab
