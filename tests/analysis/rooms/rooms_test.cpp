#include <gmock/gmock.h>

#include "analysis/feel/measure.h"
#include "analysis/rooms/layout.h"
#include "analysis/rooms/margins.h"
#include "files/formats/level_file.h"
#include "support/draw.h"
#include "support/gap_rooms.h"
#include "support/printers.h"
#include "support/reach_checks.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using Kind = RoomVerdict::Kind;

RoomsQuestion about(const std::string& level, const std::string& settings = "") {
  const auto terrain = std::make_shared<const Terrain>(read_level(level, "room"));
  return {std::make_shared<const Layout>(Layout::of(terrain)),
          settings.empty() ? Tuning{} : tuned(settings)};
}

std::vector<Kind> kinds_of(const RoomsQuestion& question) {
  std::vector<Kind> kinds;
  for (const RoomVerdict& verdict : RoomJudge().judge(question).finish()) {
    kinds.push_back(verdict.kind);
  }
  return kinds;
}

RoomVerdict judged(const RoomsQuestion& question, std::size_t room = 0) {
  RoomJudge judge;
  return judge.explain(room, judge.judge(question).finish().at(room), true).finish();
}

// West, with the spawn, and East. What `more` adds decides whether the player gets anywhere.
std::string two_rooms_with(const std::string& solids, const std::string& more = "") {
  return fmt::format(R"(size = [960, 640]
spawn = [48, 200]
solids = [[0, 200, 480, 440], {}]
rooms = [{{name = "West", box = [0, 0, 480, 640]}}, {{name = "East", box = [480, 0, 480, 640]}}]
{})",
                     solids, more);
}

constexpr const char* two_doors = R"(doubts = ["no_spawn"]
doors = [{name = "West", box = [0, 224, 16, 64]}, {name = "East", box = [624, 224, 16, 64]}])";

TEST(AFigureOfNought, HasNoEnds) {
  SafetyNet net =
      SafetyNet::under({about(room_with_gap(16), "run.decel=100000;world.integrator=euler")}, {})
          .finish();
  const Margin margin = net.rough_margin_of({Figure::stop_distance}, {}).finish();
  EXPECT_EQ(margin.value, 0);
  EXPECT_FALSE(margin.least || margin.most);
}

TEST(AWorld, PartsIntoRoomsWithADoorAtEachOpening) {
  const std::vector<PlacedRoom> rooms = rooms_of(read_level(two_rooms, "world"));
  ASSERT_EQ(rooms.size(), 2U);
  const Level& east = rooms[1].level;
  EXPECT_THAT(rooms[0].level.doors, testing::ElementsAre(NamedArea{"To East", {608, 0, 32, 288}}));
  EXPECT_THAT(east.doors, testing::ElementsAre(NamedArea{"To West", {0, 0, 32, 288}}));
  EXPECT_EQ(east.goal, (Rect{600, 256, 32, 32}));
  EXPECT_TRUE(east.doubts_include(Doubt::no_spawn));
  EXPECT_FALSE(rooms[0].level.doubts_include(Doubt::no_spawn));
}

TEST(AWorld, HasNoDoorWhereOneSideIsWalled) {
  Level world = read_level(two_rooms, "world");
  world.solids.push_back({640, 0, 32, 288});
  for (const PlacedRoom& room : rooms_of(world)) EXPECT_THAT(room.level.doors, testing::IsEmpty());
}

TEST(AWorld, IsWholeAgainOnceItsRoomsAreJoined) {
  const Level world = read_level(two_rooms, "world");
  const Level again = joined(rooms_of(world)).level;
  EXPECT_EQ(again.size, world.size);
  EXPECT_EQ(again.spawn, world.spawn);
  EXPECT_EQ(again.goal, world.goal);
  EXPECT_EQ(again.hazards, world.hazards);
  EXPECT_EQ(again.rooms, world.rooms);
}

TEST(ARoom, IsBrokenIfItsGoalIsNotFound) {
  EXPECT_EQ(judged(about(room_with_gap(128))).kind, Kind::ok);
  EXPECT_EQ(judged(about(room_with_gap(400))).kind, Kind::broken);
}

TEST(AWorld, KeepsBothDoorsThatShareACorner) {
  const Level world{
      .size = {640, 640},
      .rooms = {{"A", {0, 0, 320, 320}}, {"B", {320, 0, 320, 320}}, {"C", {0, 320, 320, 320}}}};
  const PlacedRoom corner = rooms_of(world).front();
  EXPECT_EQ(corner.level.doors.size(), 2U);
  EXPECT_THAT(corner.leads_to, testing::ElementsAre(testing::Pair(0, 1), testing::Pair(1, 2)));
}

TEST(ARoom, IsBrokenIfADoorIsReachedFromNowhere) {
  EXPECT_EQ(judged(about(room_with_gap(128, two_doors))).kind, Kind::ok);
  EXPECT_EQ(judged(about(room_with_gap(400, two_doors))).kind, Kind::broken);
}

TEST(ARoom, IsOkAsADeadEndThatCanBeLeftAndBrokenAsOneThatCannot) {
  EXPECT_THAT(kinds_of(about(two_rooms_with("[480, 280, 480, 360]"))),
              testing::ElementsAre(Kind::ok, Kind::ok));
  const RoomsQuestion deep = about(two_rooms_with("[480, 600, 480, 40]"));
  EXPECT_THAT(kinds_of(deep), testing::ElementsAre(Kind::ok, Kind::broken));
  EXPECT_EQ(judged(deep, 1).faults.at(0).kind, Fault::Kind::trapped);
}

TEST(ARoom, IsOkWithAOneWayDropThatLeadsOn) {
  EXPECT_THAT(kinds_of(about(two_rooms_with("[480, 600, 480, 40]", "goal = [900, 560, 30, 40]"))),
              testing::ElementsAre(Kind::ok, Kind::ok));
}

TEST(ARoom, LeadsOnToAGoalThatHasNoGroundUnderIt) {
  EXPECT_THAT(kinds_of(about(two_rooms_with("", "goal = [560, 200, 30, 40]"))),
              testing::ElementsAre(Kind::ok, Kind::ok));
}

TEST(ARoom, IsNotEnteredByAHeadThatPokesIntoIt) {
  const RoomVerdict upper = judged(about(R"(size = [640, 640]
spawn = [48, 460]
solids = [[0, 460, 640, 180]]
rooms = [{name = "Above", box = [0, 0, 320, 320]}, {name = "West", box = [0, 320, 320, 320]},
         {name = "East", box = [320, 320, 320, 320]}])"));
  EXPECT_TRUE(upper.is_cut_off);
}

TEST(ARoom, ThatBlocksTheGameCutsOffTheRoomsBehindIt) {
  const RoomsQuestion question =
      about(two_rooms_with("[300, 0, 32, 200], [480, 200, 480, 440]", "goal = [900, 160, 30, 40]"));
  EXPECT_THAT(kinds_of(question), testing::ElementsAre(Kind::broken, Kind::ok));
  EXPECT_FALSE(judged(question, 0).is_cut_off);
  EXPECT_TRUE(judged(question, 1).is_cut_off);
}

TEST(ARoom, InAComparisonTellsALostWayFromAnOldFault) {
  RoomsQuestion question = about(room_with_gap(400, two_doors), lower_jump);
  question.against = Tuning{};
  EXPECT_EQ(judged(question).kind, Kind::broken);
  EXPECT_TRUE(judged(question).was_broken);

  question.layout = about(room_with_gap(128, two_doors)).layout;
  const RoomVerdict verdict = judged(question);
  EXPECT_FALSE(verdict.was_broken);
  ASSERT_EQ(verdict.faults.size(), 2U);
  EXPECT_EQ(verdict.faults[0].kind, Fault::Kind::lost);
  EXPECT_LT(verdict.faults[0].jump.value().path.front().x, 140) << "the jump from the west";
}

TEST(ARoom, InAComparisonListsTheWaysThatAreNew) {
  RoomsQuestion question = about(room_with_gap(128));
  question.against = tuned(lower_jump);
  const RoomVerdict verdict = judged(question);
  EXPECT_EQ(verdict.kind, Kind::ok);
  ASSERT_EQ(verdict.gains.size(), 1U);
  EXPECT_EQ(verdict.gains[0].second.kind, Spot::Kind::goal);
}

TEST(ARoom, MindsItsCoinsOnlyIfAskedOrIfOneIsLost) {
  const std::string level = room_with_gap(64, "goal = [600, 256, 32, 32]\ncoins = [[400, 170]]");
  RoomsQuestion question = about(level, lower_jump);
  EXPECT_EQ(judged(question).kind, Kind::ok);
  question.against = Tuning{};
  EXPECT_EQ(judged(question).faults.at(0).errand.to.at(0).kind, Spot::Kind::coin);
  EXPECT_TRUE(judged(question).mend);
  question.against.reset();
  question.rules.all_coins = true;
  EXPECT_EQ(judged(question).kind, Kind::broken);
}

TEST(ABrokenRoom, SaysHowNearItWasAndWhatWouldMendIt) {
  const double height = measure({}, View::side).figures[Figure::jump_height].value();
  RoomsQuestion question =
      about(fmt::format("size = [640, 400]\nspawn = [40, 368]\ngoal = [600, 200, 32, 32]\n"
                        "solids = [[0, 368, 300, 32], [300, {}, 340, 200]]",
                        368 - height - 2));
  const RoomVerdict verdict = judged(question);
  ASSERT_EQ(verdict.kind, Kind::broken);
  EXPECT_NEAR(verdict.faults.at(0).search->miss.back().x, 300, 32);

  const Mend& mend = verdict.mend.value();
  EXPECT_EQ(mend.remedy->key, "jump_height");
  EXPECT_NEAR(mend.value, height + 2, 0.3);
  mend.setting.apply_to(question.tuning);
  EXPECT_EQ(judged(question).kind, Kind::ok);
}

TEST(ABrokenRoom, ThatWallsCloseIsProvedSoAndHasNoMend) {
  const RoomVerdict verdict =
      judged(about("size = [640, 320]\nspawn = [40, 288]\ngoal = [600, 256, 32, 32]\n"
                   "solids = [[0, 288, 640, 32], [0, 0, 640, 32], [300, 0, 32, 320]]"));
  EXPECT_TRUE(verdict.faults.at(0).search->walled_off);
  EXPECT_FALSE(verdict.mend);
}

TEST(ARoom, IsBrokenByAJumpThatIsTighterThanAsked) {
  RoomsQuestion question = about(room_with_gap(128));
  const Ticks tightest = judged(question).tightest.value();
  question.rules.min_window = tightest;
  EXPECT_EQ(judged(question).kind, Kind::ok);
  question.rules.min_window = tightest + 1;
  EXPECT_EQ(judged(question).faults.at(0).kind, Fault::Kind::too_tight);
}

TEST(ARoom, HasNoVerdictThatRestsOnAGuess) {
  using Unknown = RoomVerdict::Unknown;
  EXPECT_EQ(judged(about(room_with_gap(64, ""))).unknown, Unknown::nothing_to_get_to);
  for (const std::string doubt : {"no_spawn", "several_spawns"}) {
    EXPECT_EQ(judged(about(room_with_gap(64) + "doubts = ['" + doubt + "']")).unknown,
              Unknown::no_start);
  }
  EXPECT_EQ(RoomJudge().judge(about(room_with_gap(400)), {.tick_budget = 10}).finish()[0].unknown,
            Unknown::cut_short);
}

TEST(ARoom, IsUnknownOnlyIfItsWayNeedsWhatWasGuessed) {
  const auto with_guess = [](const Box& box) {
    RoomsQuestion question = about(room_with_gap(128));
    Layout layout = *question.layout;
    layout.rooms[0].guesses = {{box, "a spring"}};
    question.layout = std::make_shared<const Layout>(layout);
    return judged(question).unknown;
  };
  EXPECT_EQ(with_guess({400, 278, 432, 288}), std::nullopt);
  EXPECT_EQ(with_guess({400, 0, 432, 288}), RoomVerdict::Unknown::guessed);
}

TEST(ARoomJudge, DoesNotKeepASearchThatWasCancelled) {
  const RoomsQuestion question = about(room_with_gap(128));
  RoomJudge judge;
  EXPECT_EQ(judge.judge(question, {.cancelled = [] { return true; }}).finish()[0].kind,
            Kind::unknown);
  EXPECT_EQ(judge.judge(question).finish()[0].kind, Kind::ok);
}

TEST(ARoomJudge, GivesTheSameVerdictsWithTheWaysThatItKnows) {
  RoomsQuestion question = about(two_rooms);
  question.against = Tuning{};
  RoomJudge judge;
  for (const double speed : {650, 250, 600, 100, 660}) {
    question.tuning.jump.speed = speed;
    const std::vector<RoomVerdict> verdicts = judge.judge(question).finish();
    EXPECT_THAT(kinds_of(question), testing::ElementsAre(verdicts[0].kind, verdicts[1].kind))
        << speed;
  }
}

// The benchmarks try a thousand.
TEST(TheVerdicts, OfRandomWorldsAgreeWithTheirProofsAndWithRandomPlay) {
  WorldTally tally;
  for (std::uint64_t seed = 0; seed < 14; ++seed) {
    tally.add(draw::sample(seed, any_world), 100'000);
    ASSERT_EQ(tally.falsely_ok + tally.falsely_broken, 0) << "seed " << seed;
  }
  EXPECT_GT(tally.ok, 3);
  EXPECT_GT(tally.broken, 2);
}

}  // namespace
}  // namespace jumplab
