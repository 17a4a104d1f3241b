#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "analysis/explain/tick_facts.h"
#include "analysis/history/history.h"
#include "session/run/run.h"
#include "support/rig.h"

namespace jumplab {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> log_of(const Level& level, std::string_view settings,
                                std::string_view buttons) {
  History history({std::make_shared<const Terrain>(level), tuned(settings)});
  history.step({});
  for (int tick = 0; tick < 120; ++tick) {
    history.step(tick == 0 ? input_of(buttons) : input_of(buttons).held_on());
  }
  std::vector<std::string> lines;
  for (const LogEntry& entry : history.log().entries()) lines.push_back(entry.text);
  return lines;
}

// The player's head spans 87 to 113.
Level under_a_ceiling_from(double left) {
  Level level = flat_level();
  level.solids.push_back({left, 280, 200, 32});
  return level;
}

TEST(AClippedCorner, SaysByHowMuchItMissedTheNudge) {
  EXPECT_THAT(log_of(under_a_ceiling_from(103.5), "jump.corner_nudge=8", "tap jump"),
              Contains("Missed the nudge by 1.5 px"));
  EXPECT_THAT(log_of(under_a_ceiling_from(60), "jump.corner_nudge=8", "tap jump"),
              Not(Contains(HasSubstr("nudge"))));
  EXPECT_THAT(log_of(under_a_ceiling_from(103.5), "jump.corner_nudge=0", "tap jump"),
              Not(Contains(HasSubstr("nudge"))));
}

TEST(AHeadBump, CanBePausedOn) {
  Breakpoints breakpoints;
  breakpoints.head_bump = breakpoints.refused_press = true;
  Rig rig(under_a_ceiling_from(103.5), tuned("jump.corner_nudge=8"));
  rig.wait().hold_until(
      "jump", [&](const Player&) { return breakpoints.check(rig.simulation()) == "a head bump"; });
  EXPECT_EQ(rig.box().top, 312);
  EXPECT_EQ(breakpoints.check(rig.hold("jump").simulation()), std::nullopt);
}

TEST(ACrush, NamesBothThingsThatPinned) {
  Level level = flat_level();
  level.solids.push_back({130, 300, 32, 100});
  level.movers = {{{20, 340, 32, 60}, {100, 0}, 2}};
  EXPECT_THAT(log_of(level, "", ""), Contains("Crushed between mover 0 and solid 1"));

  Rig rig(level);
  rig.hold_until("", Event::crushed);
  EXPECT_THAT(player_facts(rig.simulation()),
              Contains(testing::Field(&Fact::value, "between mover 0 and solid 1")));

  level.solids.pop_back();
  level.movers.push_back({{150, 340, 32, 60}, {-100, 0}, 2});
  EXPECT_THAT(log_of(level, "", ""),
              Contains(testing::AnyOf("Crushed between mover 0 and mover 1",
                                      "Crushed between mover 1 and mover 0")));
}

}  // namespace
}  // namespace jumplab
