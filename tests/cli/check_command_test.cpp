#include <gmock/gmock.h>

#include "files/storage/map_loader.h"
#include "support/cli.h"
#include "support/gap_rooms.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Check : public testing::Test {
 protected:
  TempFolder folder;
  std::string world = folder.write("world.toml", two_rooms);
};

std::string map_case(const std::string& name) {
  return (source_path("tests/data/maps/cases") / name).string();
}

TEST_F(Check, NamesTheRoomsThatAChangeBreaks) {
  EXPECT_EQ(run_jumplab({"check", world}).status, 0);
  const Outcome outcome =
      run_jumplab({"check", world, "--set", lower_jump, "--against", "default"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("ok       West"));
  EXPECT_THAT(outcome.out, HasSubstr("broken   East"));
  EXPECT_THAT(outcome.out, HasSubstr("The way from the door \"To West\" to the goal is lost. This "
                                     "jump no longer lands: 4 tiles across."));
  EXPECT_THAT(outcome.out, HasSubstr("2 rooms: 1 ok, 1 broken, 0 unknown."));
  EXPECT_THAT(outcome.err, HasSubstr("2 of 2"));
}

TEST_F(Check, PrintsTheSameJsonOnAnyNumberOfThreads) {
  const std::string empty = folder.write("empty.toml", room_with_gap(64, ""));
  const Outcome outcome = run_jumplab({"check", world, empty, "--json", "--threads", "3"});
  EXPECT_EQ(outcome.status, 1) << "it could not judge";
  EXPECT_EQ(run_jumplab({"check", world, empty, "--allow-unknown"}).status, 0);
  EXPECT_THAT(outcome.out,
              ContainsRegex(R"("name": "East",[^}]*"verdict": "ok",\s*"tightest_ticks": [0-9]+)"));
  EXPECT_THAT(
      outcome.out,
      ContainsRegex(R"("name": "empty",[^}]*"verdict": "unknown",\s*"tightest_ticks": null)"));
  EXPECT_EQ(run_jumplab({"check", world, empty, "--json", "--threads", "1"}).out, outcome.out);
}

TEST_F(Check, JudgesEveryLevelOfAMapWithItsOpeningsAsDoors) {
  EXPECT_THAT(run_jumplab({"check", map_case("c25_rooms.ldtk")}).out, HasSubstr("2 rooms: 2 ok"));
}

TEST_F(Check, TakesOneSetOfOptionsForAllItsFiles) {
  const auto with = [&](const std::string& name) {
    return run_jumplab({"check", world, map_case("c25_rooms.ldtk"),
                        map_case("c28_name_of_another_level.ldtk"), "--hazard", name});
  };
  EXPECT_NE(with("Mine").status, 2);
  EXPECT_THAT(with("Mime").err, HasSubstr("did you mean \"Mine\""));
}

TEST_F(Check, TakesItsLevelsTuningAndRulesFromAProject) {
  folder.write("low.toml", lower_jump);
  const std::string project =
      folder.write("game.jumplab", "tuning = 'low.toml'\nlevels = ['*.toml']");
  EXPECT_THAT(run_jumplab({"check", project}).out, HasSubstr("1 ok, 1 broken"));
  EXPECT_EQ(run_jumplab({"check", project, "--tuning", "default"}).status, 0);
  folder.write("game.jumplab", "levels = ['world.toml']\nmin_window = 59");
  EXPECT_EQ(run_jumplab({"check", project}).status, 1);
  EXPECT_EQ(run_jumplab({"check", project, "--min-window", "2"}).status, 0);
  EXPECT_THAT(run_jumplab({"check", project, world}).err, HasSubstr("is checked by itself"));
  EXPECT_THAT(run_jumplab({"reach", project}).err, HasSubstr("is a project, not a level"));
}

TEST_F(Check, KeepsTheUsersTextAsTextInItsPageAndOnTheTerminal) {
  const std::string level = folder.write("<b>.toml", room_with_gap(400, R"(
rooms = [{name = "<script>alert(1)</script>&\u001B[2J", box = [0, 0, 640, 320]}]
doors = [{name = "<img src=x>", box = [624, 224, 16, 64]}])"));
  const Outcome outcome = run_jumplab({"check", level, "--html", folder / "page.html"});
  EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\x1b")));
  const std::string page = bytes_of(folder / "page.html");
  EXPECT_THAT(page, HasSubstr("&lt;script&gt;alert(1)&lt;/script&gt;&amp;"));
  EXPECT_THAT(page, HasSubstr("&lt;img src=x&gt;"));
  EXPECT_THAT(page, HasSubstr("<svg"));
  EXPECT_THAT(page, Not(ContainsRegex("<script|<img|<b>|https?://")));
}

TEST_F(Check, RefusesBadInputBeforeItJudgesAnything) {
  for (const std::vector<std::string>& more :
       std::vector<std::vector<std::string>>{{"--html", world},
                                             {"--html", folder / "no/page.html"},
                                             {"--against", "nothing"},
                                             {"--min-window", "0"},
                                             {folder / "gone.tmx"}}) {
    std::vector<std::string> words{"check", world};
    words.insert(words.end(), more.begin(), more.end());
    const Outcome outcome = run_jumplab(words);
    EXPECT_EQ(outcome.status, 2) << more.back();
    EXPECT_THAT(outcome.err, Not(HasSubstr("1 of 2")));
  }
  EXPECT_EQ(bytes_of(world), two_rooms);
}

TEST_F(Check, FailsOnAFaultThatBothTuningsHave) {
  const std::string level =
      folder.write("wide.toml", room_with_gap(400,
                                              "doors = [{name = 'Exit', box = [0, 224, 16, 64]}, "
                                              "{name = 'Exit', box = [624, 224, 16, 64]}]"));
  const Outcome outcome =
      run_jumplab({"check", level, "--set", lower_jump, "--against", "default"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("to the door \"Exit\" on the right is found."));
}

TEST_F(Check, GivesTheSameVerdictsWithoutWindowsWhenQuick) {
  const Outcome outcome = run_jumplab({"check", world, "--quick", "--set", lower_jump});
  EXPECT_THAT(outcome.out, HasSubstr("2 rooms: 1 ok, 1 broken, 0 unknown."));
  EXPECT_THAT(outcome.out, Not(HasSubstr("tightest")));
}

TEST_F(Check, SaysWhatWouldMendARoomInEachOfItsReports) {
  std::vector<std::string> words{"check",    world,    "--set",
                                 lower_jump, "--html", folder / "page.html"};
  constexpr const char* advice = "A (jump|run) [0-9.]+ px(/s)? (higher|faster) would do";
  EXPECT_THAT(run_jumplab(words).out, ContainsRegex(advice));
  EXPECT_THAT(bytes_of(folder / "page.html"), ContainsRegex(advice));
  words.emplace_back("--json");
  EXPECT_THAT(run_jumplab(words).out,
              ContainsRegex(R"("mend": \{\s*"figure": "[a-z_]+",\s*"value": [0-9.]+)"));
}

TEST_F(Check, ListsWhatItIgnored) {
  const std::string map = folder.write(
      "a.tmx",
      R"(<map orientation="orthogonal" width="20" height="5" tilewidth="32" tileheight="32">
<objectgroup name="things"><object type="solid" x="0" y="128" width="640" height="32"/>
<object type="player" x="32" y="96" width="32" height="32"/>
<object type="exit" x="600" y="96" width="32" height="32"/>
<object type="Blorp" x="200" y="96" width="32" height="32"/>
<object type="Blorp" x="300" y="96" width="32" height="32"/></objectgroup></map>)");
  EXPECT_THAT(run_jumplab({"check", map}).out, HasSubstr("It ignored 2 Blorp."));
  EXPECT_THAT(run_jumplab({"check", map, "--json"}).out,
              ContainsRegex(R"("ignored": \[\s*"2 Blorp")"));
}

TEST_F(Check, LeavesOutTheRoomsThatAProjectSkips) {
  folder.write("title.toml", room_with_gap(64, ""));
  const auto skipping = [&](const std::string& names) {
    return run_jumplab(
        {"check", folder.write("game.jumplab", "levels = '*.toml'\nskip_rooms = " + names)});
  };
  EXPECT_EQ(skipping("[]").status, 1);
  EXPECT_EQ(skipping("['title']").status, 0);
  EXPECT_THAT(skipping("['title']").out, HasSubstr("2 rooms: 2 ok"));
  EXPECT_THAT(skipping("['titel']").err, HasSubstr("did you mean \"title\""));
  EXPECT_THAT(skipping("['title', 'West', 'East']").err, HasSubstr("leaves no room to judge"));
}

TEST_F(Check, NeedsNoWayIntoOrThroughARoomThatIsSkipped) {
  for (const auto& [name, room] : {std::pair{"lava.toml", "Lava"}, {"gap-into-a-room.toml", "A"}}) {
    folder.write(name, bytes_of(source_path("tests/data/verdicts") / name));
    const Outcome outcome = run_jumplab(
        {"check", folder.write("game.jumplab",
                               fmt::format("levels = '{}'\nskip_rooms = '{}'", name, room))});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(outcome.out, Not(HasSubstr("cut off")));
  }
}

struct VerdictCase {
  std::string name;
  std::string words;  // The first names a file of the cases.
  int status = 0;
  std::string says;
};

class AKnownCase : public testing::TestWithParam<VerdictCase> {};

TEST_P(AKnownCase, GetsItsRightVerdict) {
  std::vector<std::string> words = split("check " + GetParam().words, ' ');
  words[1] = (source_path("tests/data/verdicts") / words[1]).string();
  const Outcome outcome = run_jumplab(words);
  EXPECT_EQ(outcome.status, GetParam().status);
  EXPECT_THAT(outcome.out, ContainsRegex(GetParam().says));
}

INSTANTIATE_TEST_SUITE_P(
    Verdicts, AKnownCase,
    testing::ValuesIn(std::vector<VerdictCase>{
        {"OverAMover", "crusher.toml --against default --set jump.speed=500", 1, "broken +crusher"},
        {"OnlyTouchingABorder", "shaft.toml --against default --set jump.speed=600", 1,
         "broken +Lower"},
        {"AJumpAcrossABorder", "gap-at-border.toml --min-window 30", 1,
         "a window of only 16 ticks"},
        {"WalledInTwo", "walled-middle.toml", 1, "broken +Middle"},
        {"TwoExitsThatReachEachOther", "two-exits.tscn --view side", 1, "1 broken"},
        {"AGoalInNoRoom", "goal-in-no-room.toml", 1, "The goal outside the rooms"},
        {"AMissingTileset", "missing-tileset.tmx --view side", 1,
         "unknown +missing-tileset.*the tileset"},
        {"AFloorOutsideItsRoom", "floor-outside.toml", 0, "2 ok"},
        {"AHeadWind", "headwind.toml", 0, "1 ok"},
        {"ASingleWall", "single-wall.toml", 0, "1 ok"},
        {"AGoalThatOnlyAStandInReaches", "goal-by-a-stand-in.toml --all-coins --budget 300000", 1,
         "3 rooms"},
        {"APokeIntoARoom", "poke.toml --against default --set jump.speed=600", 1, "broken +Lower"},
        {"AJumpOverAThinRoom", "thin-room.toml --min-window 20", 0, "3 ok"},
        {"AnEasierSecondDoor", "two-doors.toml --min-window 45", 0, "2 ok"},
        {"ASpringThatTheLostWayNeverTouched",
         "far-spring.tmx --view side --set jump.speed=300 --against all-moves", 1, "1 broken"},
        {"ATrapOfTwoRooms", "cellar.toml", 1, "broken +CellarA.*No way out"},
        {"OneGapBreaksOneRoom", "gap-into-a-room.toml", 1, "never to safety.*2 ok, 1 broken"},
        {"DoorsThatBarelyLineUp", "../reach/thirty-rooms.ldtk --tuning all-moves --quick", 0,
         "30 ok"},
        {"SixteenDoors", "doors16.toml", 0, "1 ok"}}),
    [](const auto& entry) { return entry.param.name; });

TEST_F(Check, OfAProjectMindsItsFilesAndNamesItsKeys) {
  const std::string project = folder.write("game.jumplab", "levels = 'world.toml'");
  EXPECT_THAT(run_jumplab({"check", project, "--html", world}).err, HasSubstr("is also an input"));
  folder.write("game.jumplab", "levels = 'world.toml'\nroles.hazard = 'spiks'");
  EXPECT_THAT(run_jumplab({"check", project}).err, HasSubstr("game.jumplab: roles.hazard: "));
}

TEST(TheChoicesOfTheWindow, AreUsedByTheCommandsWhichSaySo) {
  const TempFolder folder;
  const std::string map =
      folder.write("cave.ldtk", bytes_of(source_path("tests/data/maps/cave.ldtk")));
  const std::string plain = run_jumplab({"import", map}).out;
  remember_choices(usual_user_folder().value(), map, {.view = View::top});
  EXPECT_NE(run_jumplab({"import", map}).out, plain);
  EXPECT_EQ(run_jumplab({"import", map, "--view", "side"}).out, plain);
  for (const char* command : {"import", "check", "reach"}) {
    EXPECT_THAT(run_jumplab({command, map}).err, testing::HasSubstr("made in the window"))
        << command;
  }
}

TEST(AGapOfOneTile, IsNamedOnlyForAPlayerWhoDoesNotFitIt) {
  const TempFolder folder;
  const std::string map = folder.write(
      "a.tmx",
      R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="3" height="3">)"
      R"(<tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="1"/>)"
      R"(<layer name="solid" width="3" height="3"><data encoding="csv">0,1,0,0,0,0,1,1,1</data></layer></map>)");
  EXPECT_THAT(run_jumplab({"check", map}).err, testing::HasSubstr("does not fit"));
  EXPECT_THAT(run_jumplab({"check", map, "--set", "player.height=30"}).err,
              testing::Not(testing::HasSubstr("does not fit")));
}

TEST(ATopViewRoomThatIsTooLarge, IsNotBlamedOnTheBudget) {
  const TempFolder folder;
  const std::string level = folder.write(
      "a.toml",
      "view = 'top'\nsize = [900000, 900000]\nspawn = [50, 50]\ngoal = [800000, 800000, 32, 32]");
  EXPECT_THAT(run_jumplab({"check", level}).out, testing::HasSubstr("too large to search"));
}

}  // namespace
}  // namespace jumplab
