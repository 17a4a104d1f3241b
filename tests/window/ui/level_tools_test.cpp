#include <gtest/gtest.h>

#include "support/app_driver.h"
#include "support/rig.h"

namespace jumplab {
namespace {

class LevelTools : public testing::Test {
 protected:
  Vec2 on_screen(Vec2 point) { return driver.app().ui().camera.projection().to_screen(point); }
  const std::vector<Ball>& balls() { return driver.bench().simulation().balls(); }

  AppDriver driver{{.level = "pits"}};
};

TEST_F(LevelTools, AddAndRemoveABallWithTheMouse) {
  for (int click = 0; click < 2; ++click) driver.click(on_screen({300, 300}));
  ASSERT_EQ(balls().size(), 1U);
  EXPECT_NEAR(length(balls()[0].position - Vec2{300, 300}), 0, 1.5);
  driver.click(on_screen({305, 300}), SDL_BUTTON_RIGHT);
  EXPECT_TRUE(balls().empty());
  EXPECT_EQ(driver.player().position, (Vec2{416, 304}));
}

TEST_F(LevelTools, GrabAndFlingABall) {
  driver.click(on_screen({100, 300}));
  driver.drag(on_screen({100, 300}), on_screen({150, 300}));
  ASSERT_EQ(balls().size(), 1U);
  EXPECT_GT(balls()[0].velocity.x, 200);
  EXPECT_FALSE(driver.bench().simulation().world().balls.mouse_joint);
}

TEST_F(LevelTools, DropThePlayerAnywhere) {
  driver.click(on_screen({700, 300}), SDL_BUTTON_RIGHT);
  EXPECT_NEAR(length(driver.player().position - Vec2{700, 300}), 0, 1.5);
}

TEST_F(LevelTools, LeaveTheLevelAloneWhenAClickClosesAMenuOrADragLeavesThePanel) {
  driver.click("File menu");
  driver.click(on_screen({700, 300}));
  driver.drag(driver.find("walk.speed").centre(), on_screen({700, 300}));
  EXPECT_TRUE(balls().empty());
}

TEST_F(LevelTools, AddBallsByTheThousandAndClearThem) {
  driver.bench().run().set_paused(true);
  driver.click("Level tab");
  for (const char* button : {"+1 button", "+100 button", "+1,000 button"}) driver.click(button);
  EXPECT_EQ(balls().size(), 1101U);
  driver.click("Collide");
  EXPECT_TRUE(driver.tuning().ball.collide);
  driver.click("Clear button");
  EXPECT_TRUE(balls().empty());
  driver.choose("Level", "lab");
  driver.click("Keep bouncing");
  EXPECT_EQ(driver.tuning().ball.kick_below, 0);
}

TEST_F(LevelTools, JumpToEachStationOfTheGym) {
  EXPECT_FALSE(driver.shows("Station menu"));
  driver.choose("Level", "gym");
  EXPECT_TRUE(driver.tuning() == preset("gym"));
  const std::vector<Station> stations = driver.bench().simulation().level().stations;
  EXPECT_EQ(stations.size(), 27U);
  for (const Station& station : stations) {
    driver.choose("Station", station.name);
    EXPECT_TRUE(driver.find("level").contains(on_screen(station.at))) << station.name;
    driver.bench().run_ticks(300);
    EXPECT_EQ(driver.player().position, station.at) << station.name;
  }
}

}  // namespace
}  // namespace jumplab
