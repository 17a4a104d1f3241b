#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "files/formats/level_file.h"
#include "files/formats/tuning_file.h"
#include "support/cli.h"
#include "support/crowds.h"
#include "support/draw.h"
#include "support/gap_rooms.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class ACommandOnAGame : public testing::Test {
 protected:
  std::string file_of(const Level& level, const std::string& name = "gap.toml") {
    return folder_.write(name, write_level(level));
  }
  static nlohmann::json json_from(std::vector<std::string> words) {
    words.emplace_back("--json");
    const Outcome outcome = run_jumplab(words);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  TempFolder folder_;
};
using TheDifficultyCommand = ACommandOnAGame;
using TheMarginsCommand = ACommandOnAGame;

TEST_F(TheDifficultyCommand, GivesEachRoomItsFiguresAndItsSpotsInItsOwnPixels) {
  const auto rooms =
      json_from({"difficulty", folder_.write("two.toml", two_rooms), "--skill", "120ms"})["rooms"];
  ASSERT_EQ(rooms.size(), 2U);
  EXPECT_EQ(rooms[1]["name"], "East");
  EXPECT_GT(rooms[0]["first_try"], rooms[1]["first_try"]);
  EXPECT_GT(rooms[1]["deaths"], 0.05);
  EXPECT_NEAR(rooms[1]["seconds"].get<double>(), 3.5, 1.5);
  EXPECT_EQ(rooms[1]["gave_up"], 0);
  EXPECT_NEAR(rooms[1]["spots"][0]["x"].get<double>(), 164, 64);
}

TEST_F(TheDifficultyCommand, GivesTheSameOnAnyNumberOfThreadsAndOtherRunsWithAnotherSeed) {
  const auto with = [](const char* threads, const char* seed) {
    return json_from({"difficulty", "keep", "--runs", "60", "--skill", "casual", "--threads",
                      threads, "--seed", seed});
  };
  const nlohmann::json alone = with("1", "5");
  EXPECT_EQ(with("3", "5"), alone);
  EXPECT_NE(with("3", "6"), alone);
}

TEST_F(TheDifficultyCommand, SaysWhatAChangeAndEachAssistDo) {
  const Outcome outcome = run_jumplab({"difficulty", file_of(level_of_gaps(185)), "--set",
                                       "jump.coyote=0.05", "--against", "default", "--assists"});
  EXPECT_THAT(outcome.out, HasSubstr("Harder than with default"));
  EXPECT_THAT(outcome.out, testing::ContainsRegex("Coyote time saves [3-9] deaths in 10"));
  EXPECT_THAT(outcome.out, HasSubstr("The jump buffer makes no clear difference"));
}

TEST_F(TheDifficultyCommand, NamesASpikeAndARoomWithNoWay) {
  const std::vector<std::string> words{
      "difficulty", file_of(level_of_gaps(64), "a.toml"), file_of(level_of_gaps(212), "b.toml"),
      file_of(level_of_gaps(96), "c.toml"), file_of(level_of_gaps(400), "d.toml")};
  EXPECT_THAT(run_jumplab(words).out,
              testing::AllOf(HasSubstr("b (a spike)"), HasSubstr("d (no way through")));
  EXPECT_TRUE(json_from(words)["rooms"][3]["first_try"].is_null());
}

TEST_F(TheDifficultyCommand, SavesTapesThatSimPlaysToTheGoal) {
  const std::string level = file_of(level_of_gaps(200));
  const double deaths = json_from({"difficulty", level, "--runs", "20", "--skill", "100", "--tapes",
                                   folder_.path().string()})["rooms"][0]["deaths"];
  std::ptrdiff_t falls = 0;
  for (int run = 1; run <= 20; ++run) {
    const Outcome played =
        run_jumplab({"sim", level, "--tape",
                     (folder_.path() / fmt::format("room-1-run-{}.tape", run)).string()});
    const std::vector<std::string> rows = split(played.out, '\n');
    EXPECT_THAT(played.out, HasSubstr("goal"));
    falls += std::ranges::count_if(
        rows, [](const std::string& row) { return row.find("fell") != std::string::npos; });
  }
  EXPECT_GT(falls, 0);
  EXPECT_DOUBLE_EQ(static_cast<double>(falls), 20 * deaths);
}

TEST_F(TheDifficultyCommand, WritesAPageOnWhichNamesStayText) {
  std::string level = two_rooms;
  level.replace(level.find("East"), 4, "<script>");
  const Path page = folder_.path() / "page.html";
  ASSERT_EQ(
      run_jumplab({"difficulty", folder_.write("two.toml", level), "--html", page.string()}).status,
      0);
  EXPECT_THAT(text_or_nothing(page),
              testing::AllOf(HasSubstr("&lt;script&gt;"), testing::Not(HasSubstr("<script")),
                             HasSubstr("<svg")));
}

TEST_F(TheDifficultyCommand, RefusesBadOptionsByName) {
  for (const auto& [flag, value, words] : {std::tuple{"--skill", "casul", "casual"},
                                           {"--skill", "0", "--skill"},
                                           {"--runs", "0", "--runs"},
                                           {"--tapes", "nowhere", "is no folder"}}) {
    const Outcome outcome = run_jumplab({"difficulty", "demo", flag, value});
    EXPECT_EQ(outcome.status, 2) << value;
    EXPECT_THAT(outcome.err, HasSubstr(words));
  }
}

// Ledges at any height, with spikes here and there over them.
Level any_row_of_ledges() {
  Level level{.size = {0, 640}, .spawn = {32, 400}};
  for (double y = 400; level.solids.size() < 3; y += draw::between(-70, 50)) {
    const double gap = level.solids.empty() ? 0 : draw::between(40, 130);
    level.solids.push_back({level.size.x + gap, y, draw::between(64, 160), 32});
    if (draw::chance(0.4)) {
      level.hazards.push_back({level.size.x, y - draw::between(170, 220), gap + 64, 16});
    }
    level.size.x = level.solids.back().box().right;
  }
  level.goal = Rect{level.size.x - 32, level.solids.back().y - 32, 32, 32};
  return level;
}

TEST_F(TheMarginsCommand, GivesEndsAtWhichCheckPassesAndJustBeyondWhichItFails) {
  int ends = 0;
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    const std::string one = file_of(draw::sample(seed, any_row_of_ledges), "one.toml");
    const std::string two = file_of(draw::sample(seed + 100, any_row_of_ledges), "two.toml");
    for (const nlohmann::json& margin :
         nlohmann::json(json_from({"margins", one, two})["margins"])) {
      const auto* const figure =
          std::ranges::find(fit_flags, margin["figure"].get<std::string>(),
                            [](const FitFlag& flag) { return info_of(flag.figure).key; });
      const auto status_at = [&](const nlohmann::json& value) {
        const std::string tuning = folder_.write(
            "t.toml", run_jumplab({"fit", std::string(figure->name), value.dump()}).out);
        return run_jumplab({"check", one, two, "--quick", "--tuning", tuning}).status;
      };
      for (const std::string end : {"least", "most"}) {
        if (margin[end].is_null()) continue;
        ++ends;
        EXPECT_EQ(status_at(margin[end]), 0) << seed << margin;
        EXPECT_EQ(status_at(margin[end + "_breaks_at"]), 1) << seed << margin;
        EXPECT_NEAR(margin[end + "_breaks_at"].get<double>(), margin[end].get<double>(),
                    0.05 * margin["value"].get<double>());
      }
    }
  }
  EXPECT_GT(ends, 4);
}

TEST_F(TheMarginsCommand, EndsWhereARequiredPickupCanBeSkipped) {
  const std::string level = folder_.write("boots.toml", R"(size = [640, 480]
spawn = [200, 448]
solids = [[0, 448, 640, 32], [400, 288, 240, 160]]
goal = [600, 256, 32, 32]
pickups = [{box = [32, 416, 16, 16], flag = "boots", required = true, set = {jump.air_jumps = 1}}])");
  const nlohmann::json height = json_from({"margins", level})["margins"][0];
  EXPECT_EQ(height["figure"], "jump_height");
  EXPECT_NEAR(height["most"].get<double>(), 159, 3);
  EXPECT_NEAR(height["least"].get<double>(), 81, 3);
  EXPECT_EQ(height["most_room"], "boots");
}

TEST_F(TheMarginsCommand, LeavesOutWhatIsBrokenAlready) {
  const std::string broken = file_of(level_of_gaps(400), "wide.toml");
  const nlohmann::json found = json_from({"margins", file_of(level_of_gaps(0)), broken});
  EXPECT_EQ(found["left_out"], nlohmann::json::array({"wide"}));
  EXPECT_TRUE(found["margins"][0]["least"].is_null());
  EXPECT_EQ(run_jumplab({"margins", broken}).status, 1);
}

}  // namespace
}  // namespace jumplab
