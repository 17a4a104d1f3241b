#include <gmock/gmock.h>

#include "analysis/trace/tape_player.h"
#include "files/kit/kit.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

TEST(TheKitsCases, MeetTheirExpectationsAndHaveEachEventMoreThanOnce) {
  std::map<Event, int> cases_with;
  for (const KitCase& one : built_in_cases()) {
    Simulation simulation(one.start);
    TapePlayer player(one.tape, simulation);
    Events seen;
    while (player.ticks_left() > 0) {
      player.step(simulation);
      seen.add(simulation.report().player.events);
    }
    EXPECT_TRUE(player.unmet().empty()) << one.name;
    seen.for_each([&](Event event) { ++cases_with[event]; });
  }
  // Enemies, blocks and pickups are a game's own business.
  for (const Event event : values_of<Event>) {
    if (event >= Event::bounce && event <= Event::smash) continue;
    EXPECT_GE(cases_with[event], 2) << name_of(event);
  }
}

class KitCommand : public testing::Test {
 protected:
  Outcome kit(std::vector<std::string> words) {
    words.insert(words.begin(), "kit");
    words.insert(words.end(), {"-o", folder / "kit"});
    return run_jumplab(words);
  }

  TempFolder folder;
};

TEST_F(KitCommand, WritesTheTuningAsExportDoes) {
  ASSERT_EQ(kit({"csharp", "--tuning", "celeste", "--set", "run.speed=80", "--tile", "24"}).status,
            0);
  EXPECT_EQ(bytes_of(folder / "kit/tuning.json"),
            run_jumplab({"export", "--to", "json", "--tuning", "celeste", "--set", "run.speed=80",
                         "--tile", "24"})
                .out);
}

TEST_F(KitCommand, KeepsItsTuningUnlessGivenAnotherAndSaysIfTheTileChanges) {
  kit({"csharp", "--tuning", "celeste", "--tile", "24"});
  kit({"csharp", "--case", "demo", "demo"});
  EXPECT_TRUE(preset(folder / "kit/tuning.json") == preset("celeste").for_tile(24));
  folder.write("kit/tuning.json", R"({"my_attack": 3, "world": {"tile": 16}})");
  EXPECT_THAT(kit({"csharp", "--tuning", "ice"}).err, HasSubstr("was for tiles of 16 px"));
}

TEST_F(KitCommand, RunAgainUpdatesTheTuningAndKeepsTheUsersEdits) {
  kit({"godot"});
  folder.write("kit/controller.gd", "# mine");
  folder.write("kit/example.tscn", "; mine");
  folder.write("kit/tuning.json", R"({"run": {"speed": 123}})");
  std::filesystem::remove(folder / "kit/player.gd");

  const Outcome again = kit({"godot", "--set", "jump.speed=500"});
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, HasSubstr("kept your own controller.gd, example.tscn"));
  EXPECT_EQ(bytes_of(folder / "kit/controller.gd"), "# mine");
  EXPECT_THAT(bytes_of(folder / "kit/player.gd"), HasSubstr("extends Node2D"));
  EXPECT_EQ(preset(folder / "kit/tuning.json").jump.speed, 500);
  EXPECT_THAT(bytes_of(folder / "kit/tuning.json-001.bak"), HasSubstr("123"));
}

TEST_F(KitCommand, TakesTheVersionOfTheGodotProjectThatItLiesIn) {
  folder.write("project.godot", "config_version=4\r\n");
  EXPECT_THAT(kit({"godot", "--godot", "4"}).err, HasSubstr("is in a project for Godot 3"));
  EXPECT_THAT(kit({"godot"}).out, HasSubstr("Godot 3"));
  EXPECT_THAT(bytes_of(folder / "kit/player.gd"), testing::Not(HasSubstr("@export")));
  EXPECT_FALSE(path_exists(folder / "kit/project.godot"));
}

TEST_F(KitCommand, NamesACaseAfterItsTape) {
  const std::string tape = folder.write("my jump.tape", "5\n10 jump");
  ASSERT_EQ(kit({"unity", "--case", "classic", tape, "--case", "demo", "demo"}).status, 0);
  EXPECT_THAT(bytes_of(folder / "kit/cases/my jump.json"), HasSubstr(",none,jump\""));
  EXPECT_TRUE(path_exists(folder / "kit/cases/demo.json"));
  EXPECT_THAT(kit({"unity", "--case", "classic", tape, "--case", "lab", tape}).err,
              HasSubstr("two tapes are named"));
}

TEST_F(KitCommand, RefusesBeforeItWritesAnything) {
  EXPECT_THAT(kit({"unreal"}).err, HasSubstr("engine"));
  EXPECT_EQ(kit({"csharp", "--case", "classic"}).status, 2);
  EXPECT_THAT(kit({"csharp", "--case", "classic", folder.write("a.tape", "physics 1\n5")}).err,
              HasSubstr("a.tape:1: a kit has only the current physics"));
  EXPECT_THAT(kit({"csharp", "--case", "classic", folder.write("b.tape", "100001")}).err,
              HasSubstr("over the limit"));
  EXPECT_FALSE(path_exists(folder / "kit"));
  kit({"csharp"});
  EXPECT_THAT(kit({"unity"}).err, HasSubstr("holds a kit for another engine"));
}

}  // namespace
}  // namespace jumplab
