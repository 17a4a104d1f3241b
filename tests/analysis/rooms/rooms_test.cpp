#include <gmock/gmock.h>

#include "analysis/rooms/layout.h"
#include "analysis/rooms/room_verdict.h"
#include "files/formats/level_file.h"
#include "support/gap_rooms.h"
#include "support/printers.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using Kind = RoomVerdict::Kind;

RoomQuestion about(const std::string& level, const std::string& settings = "") {
  return {Start{std::make_shared<const Terrain>(read_level(level, "room")),
                settings.empty() ? Tuning{} : tuned(settings)}};
}

RoomVerdict judged(const RoomQuestion& question) {
  return RoomChecker().check(question).finish();
}

constexpr const char* two_doors = R"(doubts = ["no_spawn"]
doors = [{name = "West", box = [0, 224, 16, 64]}, {name = "East", box = [624, 224, 16, 64]}])";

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

TEST(ARoom, IsBrokenIfADoorIsReachedFromNowhere) {
  EXPECT_EQ(judged(about(room_with_gap(128, two_doors))).kind, Kind::ok);
  EXPECT_EQ(judged(about(room_with_gap(400, two_doors))).faults.size(), 2U);
}

TEST(ARoom, AgainstAnotherTuningIsBrokenOnlyByAWayThatItLost) {
  RoomQuestion question = about(room_with_gap(400, two_doors), lower_jump);
  question.against = Tuning{};
  EXPECT_EQ(judged(question).kind, Kind::ok);
  EXPECT_EQ(judged(question).old_faults.size(), 2U);

  question.start = about(room_with_gap(128, two_doors), lower_jump).start;
  const RoomVerdict verdict = judged(question);
  ASSERT_EQ(verdict.faults.size(), 2U);
  EXPECT_EQ(verdict.faults[0].kind, Fault::Kind::lost);
  EXPECT_LT(verdict.faults[0].jump.value().path.front().x, 140) << "the jump from the west";
}

TEST(ARoom, MindsItsCoinsOnlyIfAskedOrIfOneIsLost) {
  const std::string level = room_with_gap(64, "goal = [600, 256, 32, 32]\ncoins = [[400, 170]]");
  RoomQuestion question = about(level, lower_jump);
  EXPECT_EQ(judged(question).kind, Kind::ok);
  question.against = Tuning{};
  EXPECT_EQ(judged(question).faults.at(0).to.kind, Spot::Kind::coin);
  question.against.reset();
  question.rules.all_coins = true;
  EXPECT_EQ(judged(question).kind, Kind::broken);
}

TEST(ARoom, IsBrokenByAJumpThatIsTighterThanAsked) {
  RoomQuestion question = about(room_with_gap(128));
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
  EXPECT_EQ(RoomChecker().check(about(room_with_gap(400)), {.tick_budget = 10}).finish().unknown,
            Unknown::cut_short);
}

TEST(ARoomChecker, DoesNotKeepASearchThatWasCancelled) {
  const RoomQuestion question = about(room_with_gap(128));
  RoomChecker checker;
  EXPECT_EQ(checker.check(question, {.cancelled = [] { return true; }}).finish().kind,
            Kind::unknown);
  EXPECT_EQ(checker.check(question).finish().kind, Kind::ok);
}

}  // namespace
}  // namespace jumplab
