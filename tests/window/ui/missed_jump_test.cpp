#include <gtest/gtest.h>

#include "support/app_driver.h"
#include "support/cli.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

// A run off a ledge with a jump pressed two ticks too late.
class MissedJump : public testing::Test {
 protected:
  MissedJump() { driver.frames(125); }

  Vec2 on_screen(Vec2 point) { return driver.app().ui().camera.projection().to_screen(point); }
  TickNumber shown() { return run.shown().tick(); }
  bool future_lands() { return run.future().value().retuned.back().position.y == 300; }
  bool scene_says(std::string_view start) {
    return std::ranges::any_of(driver.app().view().scene().shapes, [&](const Shape& shape) {
      const auto* label = std::get_if<Label>(&shape);
      return label != nullptr && label->text.starts_with(start);
    });
  }

  TempFolder folder;
  AppDriver driver{{.level = folder.write("l.toml",
                                          "size = [800, 500]\nspawn = [60, 300]\n"
                                          "solids = [[0, 300, 200, 200], [360, 300, 440, 200]]"),
                    .tape = folder.write("a.tape", "48 right\n72 right jump")}};
  jumplab::Run& run = driver.bench().run();
};

TEST_F(MissedJump, IsExplainedMendedOnTheFuturePathAndSaved) {
  EXPECT_TRUE(scene_says("Jump pressed 2 ticks after coyote time ran out"));
  driver.click("Log tab");
  driver.click("Jump pressed 2 ticks after coyote time ran out line");
  EXPECT_EQ(shown(), 48);
  EXPECT_FALSE(future_lands());

  driver.click("Tune tab");
  driver.send_button(driver.find("jump.coyote").centre(), true);
  driver.frames(1);
  EXPECT_TRUE(future_lands()) << "in the frame of the drag";
  driver.send_button({}, false);
  driver.frames(3);

  driver.tap(SDL_SCANCODE_R, KMOD_LCTRL);
  driver.type(folder / "bug");
  EXPECT_EQ(run_jumplab({"verify", folder / "bug.replay"}).status, 0);
}

TEST_F(MissedJump, IsReachedByKeysButtonsAndTheTimeline) {
  driver.tap(SDL_SCANCODE_P);
  const TickNumber last = shown();
  driver.tap(SDL_SCANCODE_COMMA);
  driver.click("Tick back button");
  EXPECT_EQ(shown(), last - 2);

  driver.send_key(SDL_SCANCODE_BACKSPACE, true);
  driver.frames(10);
  driver.send_key(SDL_SCANCODE_BACKSPACE, false);
  driver.frames(10);
  EXPECT_EQ(shown(), last - 23);

  const Box track = driver.find("timeline");
  driver.drag(track.centre(), {blend(track.left, track.right, 0.05), track.top + 1});
  EXPECT_NEAR(static_cast<double>(shown()), 30, 1);
  driver.click("Next mark button");
  EXPECT_EQ(shown(), 48);
  driver.click("Play on button");
  EXPECT_LT(run.history().last_tick(), 60);
}

TEST_F(MissedJump, IsLoopedAndSavedAsATest) {
  run.seek(30);
  driver.tap(SDL_SCANCODE_I);
  run.seek(70);
  driver.click("Out button");
  driver.click("Loop button");
  driver.frames(200);
  EXPECT_TRUE(shown() > 30 && shown() <= 70);
  driver.choose("File", "Save as test…");
  driver.type(folder / "late");
  EXPECT_EQ(run_jumplab({"sim", "--tape", folder / "late.tape"}).status, 0);
}

TEST_F(MissedJump, AClickInThePastSelectsAndDropsNothing) {
  run.seek(48);
  driver.click(on_screen({100, 400}));
  EXPECT_TRUE((driver.app().ui().inspection.selected == ObstacleId{ObstacleId::Kind::solid, 0}));
  EXPECT_GT(run.history().last_tick(), 120);
  driver.click("Pause on touch");
  driver.click("Watch button");
  driver.frames(100);
  EXPECT_TRUE(driver.player().just_landed) << "after the respawn";
  EXPECT_FALSE(run.paused_on().empty());
}

TEST_F(MissedJump, IsZoomedPannedAndMeasured) {
  run.seek(40);
  driver.click("Inspect tab");
  const Vec2 corner = on_screen({200, 300});
  const Vec2 pointer{std::round(corner.x), std::round(corner.y)};
  const Vec2 under_pointer = driver.app().ui().camera.projection().to_level(pointer);
  driver.send_motion(pointer);
  driver.frames(2);
  driver.send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 10}});
  driver.frames(2);
  EXPECT_GT(driver.app().ui().camera.projection().zoom, 32);
  EXPECT_NEAR(length(on_screen(under_pointer) - pointer), 0, 1e-6);

  driver.drag(pointer, pointer + Vec2{50, -30});
  EXPECT_NEAR(length(on_screen(under_pointer) - pointer - Vec2{50, -30}), 0, 1e-6);
  driver.send_button(on_screen({200, 300}), true, SDL_BUTTON_RIGHT);
  driver.frames(2);
  driver.send_motion(on_screen({203, 296}));
  driver.frames(2);
  EXPECT_TRUE(scene_says("5.0 px"));
}

TEST_F(MissedJump, IsDrawnOnWholeTicksWithoutInterpolation) {
  driver.session().tuner.set({find_parameter("world.tick_rate"), 10});
  driver.send_key(SDL_SCANCODE_RIGHT, true);
  const auto places_drawn = [&] {
    command(CommandId::restart).carry_out(driver.session());
    std::vector<double> places;
    for (int frame = 0; frame < 24; ++frame) {
      driver.frames(1);
      for (const Shape& shape : driver.app().view().scene().shapes) {
        const auto* box = std::get_if<BoxShape>(&shape);
        if (box != nullptr && box->paint.stroke == palette::hitbox) places.push_back(box->box.left);
      }
    }
    EXPECT_EQ(places.size(), 24U);
    return std::unique(places.begin(), places.end()) - places.begin();
  };
  EXPECT_GE(places_drawn(), 18);
  driver.choose("Play", "Interpolation");
  EXPECT_LE(places_drawn(), 5);

  driver.choose("Play", "At most 10 frames a second");
  EXPECT_EQ(driver.app().frame_period(), std::chrono::milliseconds(100));
}

}  // namespace
}  // namespace jumplab
