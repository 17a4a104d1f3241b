#include <gtest/gtest.h>

#include <set>

#include "support/app_driver.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(TunePanel, HasAWorkingControlForEveryNumberAndSwitch) {
  const Tuning all_on = tuned(
      "wall.slide=on; wall.jump=on; dash.enabled=on; jump.apex_speed=1; jump.air_jumps=1; "
      "crouch.height=1; wall.climb_speed=1");
  std::set<const Parameter*> worked;
  for (const char* level : {"classic", "pits"}) {
    AppDriver driver({.level = level});
    for (const TuneSection& part :
         tune_sections(all_on, driver.bench().simulation().level().view)) {
      if (!part.open_at_first) driver.click(part.title);
      for (const Parameter* parameter : part.parameters) {
        if (!parameter->choices.empty() || parameter->key == "pit.curve" ||
            parameter->key == "world.tile") {
          continue;
        }
        const Box control = driver.find(parameter->key);
        driver.click({blend(control.left, control.right, 0.7), control.centre().y});
        ASSERT_TRUE(parameter->get(driver.bench().simulation().tuning()) != parameter->initial)
            << parameter->key;
        worked.insert(parameter);
      }
    }
  }
  EXPECT_EQ(worked.size(), parameters().size() - 5)
      << "all but three choices, the curve and the tile size";
}

TEST(TunePanel, TakesADecimalCommaAndResetsToThePreset) {
  AppDriver driver({.level = "classic", .tuning = "floaty"});
  EXPECT_FALSE(driver.shows("jump.coyote reset"));
  driver.click("jump.coyote field");
  driver.type("0,12");
  EXPECT_EQ(driver.tuning().jump.coyote, 0.12);
  driver.click("jump.coyote reset");
  EXPECT_EQ(driver.tuning().jump.coyote, 0.08);
}

TEST(TunePanel, KeepsTheValueWhenTypingIsRefusedOrCancelled) {
  AppDriver driver({.level = "classic"});
  driver.click("jump.gravity field");
  driver.type("fast");
  EXPECT_TRUE(driver.shows("Dismiss button"));
  driver.click("jump.speed field");
  driver.send({.text = {.type = SDL_TEXTINPUT, .text = "5"}});
  driver.frames(2);
  driver.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(driver.tuning() == Tuning{});
}

TEST(TunePanel, HidesWhatAChoiceSwitchesOff) {
  AppDriver driver({.level = "pits"});
  EXPECT_TRUE(driver.shows("walk.friction"));
  driver.click("walk.model constant");
  EXPECT_EQ(driver.tuning().walk.model, WalkModel::constant);
  EXPECT_FALSE(driver.shows("walk.friction"));
}

TEST(TunePanel, SeesEachOfTwentyFastClicks) {
  AppDriver driver({.level = "classic"});
  driver.click("Overlay");
  const Vec2 checkbox = driver.find("Trail").centre();
  for (int event = 0; event < 40; ++event) driver.send_button(checkbox, event % 2 == 0);
  int flips = 0;
  for (int frame = 0; frame < 60; ++frame) {
    const bool before = driver.app().ui().preferences.overlay.chosen(Layer::trail);
    driver.frames(1);
    flips += driver.app().ui().preferences.overlay.chosen(Layer::trail) != before ? 1 : 0;
  }
  EXPECT_EQ(flips, 20);
}

TEST(CurveEditor, DragsAddsAndRemovesPointsInOrderOfTime) {
  AppDriver driver({.level = "pits"});
  const std::vector<CurvePoint>& points = driver.tuning().pit.curve.points;
  const Box plot = driver.find("pit.curve");
  const Vec2 third = driver.find("curve point 2").centre();
  driver.drag(third, third + Vec2{500, -20});
  EXPECT_EQ(points[2].time, 0.9) << "it stops at its neighbour";
  EXPECT_GT(points[2].strength, 0.9);

  driver.click(plot.centre());
  driver.click(plot.centre());
  EXPECT_EQ(points.size(), 6U);
  EXPECT_TRUE(std::ranges::is_sorted(points, {}, &CurvePoint::time));
  driver.click(driver.find("curve point 2").centre(), SDL_BUTTON_RIGHT);
  EXPECT_EQ(points.size(), 5U);
}

TEST(Scale, ClicksLandUnderThePointerAtTwiceTheSize) {
  AppDriver driver({.level = "classic"},
                   {.window = {PixelSize{1920, 1200}}, .preferences = {.ui_scale = 2}});
  const Box slider = driver.find("jump.gravity");
  EXPECT_EQ(slider.height(), 32);
  driver.click(slider.centre());
  EXPECT_NEAR(driver.tuning().jump.gravity, (200 + 6000) / 2.0, 20);

  const Box far_corner = driver.find("run.speed");
  driver.click(far_corner.bottom_right() - Vec2{2, 2});
  EXPECT_EQ(driver.tuning().run.speed, 800);
}

TEST(Scale, TurnsThePointersUnitsIntoPixelsOnADenseDisplay) {
  const AppDriver driver({.level = "classic"});
  EventQueue events;
  events.push({.motion = {.type = SDL_MOUSEMOTION, .x = 719, .y = 449}});
  events.hand_over(2);
  ImGui::NewFrame();
  EXPECT_EQ(ImGui::GetMousePos().x, 1438);
  EXPECT_EQ(ImGui::GetMousePos().y, 898);
  ImGui::EndFrame();
}

}  // namespace
}  // namespace jumplab
