#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/cli.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class CheckOfOrder : public testing::Test {
 protected:
  // A hall with the spawn in its middle, and the goal at its right end.
  std::string hall(const std::string& things, const std::string& solids = "[0, 400, 1200, 300]") {
    return folder.write("hall.toml",
                        "size = [1200, 700]\nspawn = [500, 400]\ngoal = [1150, 340, 32, "
                        "60]\nsolids = [[0, 0, 1200, 32], " +
                            solids + "]\n" + things);
  }
  Outcome check(const std::string& things, const std::string& solids = "[0, 400, 1200, 300]") {
    return run_jumplab({"check", hall(things, solids), "--quick"});
  }

  static std::string key(const std::string& flag, int x, const std::string& more = "",
                         int y = 250) {
    return "[[pickups]]\nbox = [" + std::to_string(x) + ", " + std::to_string(y) +
           ", 16, 16]\nflag = '" + flag + "'\n" + more + "\n";
  }
  static std::string gate(const std::string& condition, int x) {
    return "[[blocks]]\nbox = [" + std::to_string(x) + ", 32, 32, 368]\n" + condition + "\n";
  }

  TempFolder folder;
};

TEST_F(CheckOfOrder, GivesTheKeysInOrderWithWhatEachOpensAndWhichCanBeSkipped) {
  const std::string things = key("red", 700) + gate("until = 'red'", 300) + key("blue", 100) +
                             gate("until = 'blue'", 900) + key("spare", 1000);
  const Outcome outcome = check(things);
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(outcome.out, HasSubstr("1. red opens blue.\n  2. blue opens the goal and spare.\n  "
                                     "3. spare opens nothing by itself. It can be skipped.\n"));
  const auto json =
      nlohmann::json::parse(run_jumplab({"check", hall(things), "--quick", "--json"}).out);
  EXPECT_EQ(json["progression"][0]["order"][1]["flag"], "blue");
  EXPECT_EQ(json["progression"][0]["order"][2]["can_be_skipped"], true);

  EXPECT_EQ(run_jumplab({"reach", hall(things), "--proof", folder / "proof.tape"}).status, 0);
  EXPECT_EQ(run_jumplab({"sim", "--tape", folder / "proof.tape"}).status, 0);
}

TEST_F(CheckOfOrder, BreaksAGameWhoseKeyLiesBehindItsOwnGate) {
  const Outcome outcome = check(gate("until = 'red'", 700) + key("red", 900));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("No way is found to red."));
}

TEST_F(CheckOfOrder, BreaksAGameThatCanBeWonWithoutWhatIsRequired) {
  EXPECT_THAT(check(key("boots", 300, "required = true")).out,
              HasSubstr("The goal can be reached without the pickup \"boots\""));
  EXPECT_EQ(check(key("boots", 300, "required = true") + gate("until = 'boots'", 700)).status, 0);
}

TEST_F(CheckOfOrder, FindsAPitThatOnlyOneWhoHasTheAbilityGetsOutOf) {
  const std::string with_pit = "[0, 400, 700, 300], [700, 560, 96, 140], [796, 400, 404, 300]";
  const std::string ability = "set = { 'jump.air_jumps' = 1 }";
  const Outcome outcome = check(key("boots", 300, ability), with_pit);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("has nothing yet can get to 7"));
  EXPECT_THAT(outcome.out, HasSubstr(", 560, and is then trapped for good."));
  EXPECT_EQ(check(key("boots", 300, ability) + gate("until = 'boots'", 600), with_pit).status, 0);
}

TEST_F(CheckOfOrder, FindsASwitchThatShutsTheWayForGood) {
  const Outcome outcome = check(key("lever", 300) + gate("after = 'lever'", 700));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("the pickup \"lever\""));
}

TEST_F(CheckOfOrder, FetchesEveryCoinThatTheGoalNeeds) {
  const std::string coins =
      "goal_needs = ['coins']\ncoins = [[50, 380], [200, 270], [800, 270], [950, 380]";
  const Outcome outcome = check(coins + "]");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("1. coins opens the goal."));
  EXPECT_EQ(run_jumplab({"reach", hall(coins + "]")}).status, 0);
  EXPECT_EQ(check(coins + ", [300, 600]]").status, 1);
}

TEST_F(CheckOfOrder, CrawlsUnderAWallThatAStandingPlayerIsShutInBy) {
  const std::string level = hall("", "[0, 400, 1200, 300], [700, 32, 200, 358]");
  EXPECT_EQ(run_jumplab({"check", level, "--quick"}).status, 1);
  EXPECT_EQ(run_jumplab({"check", level, "--quick", "--set", "crouch.height=9"}).status, 0);
}

TEST_F(CheckOfOrder, PassesTheExampleProject) {
  const Outcome outcome =
      run_jumplab({"check", source_path("assets/projects/keep.jumplab").string(), "--quick"});
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(outcome.out,
              HasSubstr("1. double jump, in Cistern, opens gold key, Gallery and Belfry.\n  2. "
                        "gold key, in Belfry, opens the goal and Tower.\n"));
}

TEST_F(CheckOfOrder, SeesThatKeysInTheWayCanBeSkipped) {
  const std::string out = check(key("low", 700, "", 380) + key("high", 800)).out;
  EXPECT_THAT(out, HasSubstr("low opens nothing by itself. It can be skipped."));
  EXPECT_THAT(out, testing::Not(HasSubstr("opens the goal")));
}

TEST_F(CheckOfOrder, NamesAFlagThatNothingSets) {
  EXPECT_THAT(check(key("red", 300) + gate("until = 'Red'", 700)).out,
              HasSubstr("Nothing sets Red."));
  EXPECT_THAT(check(gate("until = 'coins'", 700)).out, HasSubstr("Nothing sets coins."));
}

TEST_F(CheckOfOrder, FindsAStepThatCrumblesForGoodWhereNobodyCanDie) {
  const std::string cliff = "[0, 400, 1200, 300], [0, 32, 32, 368], [1000, 210, 150, 190]";
  const std::string step = "[[blocks]]\nbox = [900, 305, 64, 16]\ncrumble = 0.5\n";
  EXPECT_THAT(check(step, cliff).out, HasSubstr("trapped for good"));
  EXPECT_EQ(check(step + "returns = 2", cliff).status, 0);
  EXPECT_EQ(check("hazards = [[100, 390, 32, 10]]\n" + step, cliff).status, 0);
}

TEST_F(CheckOfOrder, FindsAGateThatShutsBetweenThePlayerAndTheirRespawn) {
  const std::string things = key("lever", 900) + gate("after = 'lever'", 700);
  EXPECT_EQ(check(things).status, 0);
  EXPECT_THAT(check("hazards = [[1000, 390, 32, 10]]\n" + things).out,
              HasSubstr("has lever can get to 500, 400"));
}

TEST_F(CheckOfOrder, TheEntranceIsNoWayOutOfAGameThatCannotBeWon) {
  EXPECT_EQ(check("doors = [{ name = 'In', box = [460, 352, 16, 48] }]\n" + key("lever", 300) +
                  gate("after = 'lever'", 700))
                .status,
            1);
}

TEST_F(CheckOfOrder, ToDropInFrontOfASawIsNoTrapIfOneCanWaitUntilItHasPassed) {
  const std::string level = folder.write("shaft.toml", R"(size = [800, 400]
spawn = [300, 200]
goal = [760, 300, 32, 40]
solids = [[0, 200, 380, 100], [420, 200, 380, 100], [0, 340, 800, 60], [0, 0, 800, 32]]
rooms = [{ name = "Top", box = [0, 0, 800, 250] }, { name = "Duct", box = [0, 250, 800, 150] }]
movers = [{ box = [560, 302, 200, 36], travel = [-560, 0], period = 16, hurts = true }])");
  const Outcome outcome = run_jumplab({"check", level, "--quick"});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(CheckOfOrder, ReachGoesOnFromAnAbilityThatLiesUnderWater) {
  EXPECT_EQ(run_jumplab({"reach", "keep", "--proof", folder / "proof.tape"}).status, 0);
  EXPECT_EQ(run_jumplab({"sim", "--tape", folder / "proof.tape"}).status, 0);
}

TEST_F(CheckOfOrder, TellsTheOrdersOfTwoAbilitiesThatSetTheSameKeyApart) {
  for (const int x : {100, 600}) {
    const std::string out =
        check("goal_needs = ['high', 'low']\n" + key("high", x, "set = { 'jump.speed' = 950 }") +
                  key("low", 300, "set = { 'jump.speed' = 660 }"),
              "[0, 400, 1200, 300], [1000, 210, 100, 190]")
            .out;
    EXPECT_THAT(out, HasSubstr("2. high opens the goal."));
  }
}

TEST_F(CheckOfOrder, LooksForTrapsFromWhereAnAbilityWasTaken) {
  const std::string lead =
      "pickups = [{ box = [560, 32, 160, 368], set = { 'jump.speed' = 450 } }]";
  const std::string with_pit = "[0, 400, 800, 300], [800, 490, 64, 210], [864, 400, 336, 300]";
  EXPECT_THAT(check(lead, with_pit).out, HasSubstr(", 490, and is then trapped for good."));
}

}  // namespace
}  // namespace jumplab
