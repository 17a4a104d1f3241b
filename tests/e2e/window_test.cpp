#include <fmt/format.h>
#include <gtest/gtest.h>

#include <thread>

#include "support/process.h"
#include "window/app/app.h"
#include "window/platform/window.h"

namespace jumplab {
namespace {

using namespace std::chrono_literals;

// A real X window, worked with xdotool. The test runs its frames, and so can see inside.
class RealWindow : public testing::Test {
 protected:
  void open() {
    app.emplace(load_setup({.level = "classic"}),
                AppOptions{.window = {PixelSize{960, 600}},
                           .preferences = {.sections = {{"Jump feel", false},
                                                        {"Run feel", false},
                                                        {"All sliders", true}}}});
    xdotool("search --sync --onlyvisible --name Jump.Lab windowmove 0 0 windowfocus --sync");
    ASSERT_TRUE(eventually([&] { return player().grounded && SDL_GetKeyboardFocus() != nullptr; }));
  }

  template <typename Check>
  bool eventually(Check check) {
    for (int frame = 0; frame < 600; ++frame) {
      app->frame(16'666'667ns);
      if (check()) return true;
      std::this_thread::sleep_for(1ms);
    }
    return false;
  }

  int pixels_coloured(Colour colour) {
    app->window().clear();
    render_draw_data(app->prepare_frame({}), app->window().renderer());
    const Image image = app->window().read_pixels();
    return static_cast<int>(std::ranges::count(image.pixels, colour.rgb, &Pixel::rgb));
  }

  double jump_with_space() {
    xdotool("keydown space");
    EXPECT_TRUE(eventually([&] { return !player().grounded; }));
    EXPECT_TRUE(eventually([&] { return player().grounded; }));
    xdotool("keyup space");
    return app->session().bench.run().shown().past.last_leap().value().height();
  }

  const Player& player() { return app->session().bench.simulation().player(); }

  VirtualDisplay display;
  std::optional<App> app;
};

TEST_F(RealWindow, MovesThePlayerOnAKey) {
  open();
  xdotool("keydown Right");
  EXPECT_TRUE(eventually([&] { return player().position.x > 150; }));
  xdotool("keyup Right");
  EXPECT_TRUE(eventually([&] { return player().velocity.x == 0; }));
  EXPECT_LT(player().position.x, 500) << "by letting go, and not at the wall";
  EXPECT_GT(pixels_coloured(palette::player), 300);
}

TEST_F(RealWindow, HidesTheOverlayOnH) {
  open();
  app->session().bench.run().set_paused(true);
  const int with_hitbox = pixels_coloured(palette::hitbox);  // One ball has that colour too.
  const int covered_player = pixels_coloured(palette::player);
  xdotool("key h");
  ASSERT_TRUE(eventually([&] { return !app->ui().preferences.overlay.enabled; }));
  EXPECT_LT(pixels_coloured(palette::hitbox), with_hitbox);
  EXPECT_GT(pixels_coloured(palette::player), covered_player);
}

TEST_F(RealWindow, ChangesTheNextJumpWhileTheGravitySliderIsDragged) {
  open();
  EXPECT_NEAR(jump_with_space(), 114.6, 0.1);

  const Box slider = app->ui().landmarks.find("jump.gravity").value();
  const Tuning& tuning = app->session().bench.document().tuning();
  xdotool(fmt::format("mousemove {:.0f} {:.0f} mousedown 1", slider.centre().x, slider.centre().y));
  ASSERT_TRUE(eventually([&] { return tuning.jump.gravity > 2500; }));
  xdotool(fmt::format("mousemove {:.0f} {:.0f}", slider.right, slider.centre().y));
  ASSERT_TRUE(eventually([&] { return tuning.jump.gravity == 6000; }));

  EXPECT_NEAR(jump_with_space(), 660.0 * 660 / (2 * 6000), 0.2);
  xdotool("keydown Left");
  EXPECT_TRUE(eventually([&] { return player().velocity.x < 0; }));
}

TEST_F(RealWindow, DrawsAPlatformLandsOnItUndoesSavesAndReopens) {
  open();
  const auto solids = [&] { return app->session().bench.document().level().level().solids; };
  const auto send = [&](const std::string& words) {
    xdotool(words);
    int frames = 0;
    eventually([&] { return ++frames > 8; });
  };
  const auto draw = [&](Vec2 from, Vec2 to) {
    const Box box = app->ui().camera.projection().to_screen(Box::between(from, to));
    send(fmt::format("mousemove {:.0f} {:.0f} mousedown 1", box.left, box.top));
    send(fmt::format("mousemove {:.0f} {:.0f} mouseup 1", box.right, box.bottom));
  };
  send("key e");
  draw({32, 160}, {112, 208});
  draw({400, 64}, {480, 96});
  ASSERT_TRUE(eventually([&] { return solids().size() == 9; }));
  const Vec2 above = app->ui().camera.projection().to_screen(Vec2{70, 80});
  send(fmt::format("mousemove {:.0f} {:.0f}", above.x, above.y));
  send("key shift+e");
  EXPECT_TRUE(eventually([&] { return player().grounded && player().position.y == 160; }));

  const std::string path = display.config_folder() / "saved.toml";
  send("key ctrl+z");
  send("key ctrl+s");
  ImGui::SetClipboardText(path.c_str());
  send("key ctrl+v");
  send("key Return");
  ASSERT_TRUE(eventually([&] { return path_exists(path); }));
  app.emplace(load_setup({.level = path}), AppOptions{});
  EXPECT_EQ(solids().size(), 8U);
  EXPECT_EQ(solids().back(), (Rect{32, 160, 80, 48}));
}

TEST_F(RealWindow, MovesByKeyPositionOnAFrenchLayout) {
  ASSERT_EQ(Process({"setxkbmap", "fr"}).wait(), 0);
  open();
  xdotool("keydown 38");  // X11's code for the key beside Caps Lock, which is Q on this layout.
  EXPECT_TRUE(eventually([&] { return player().velocity.x < 0; }));
}

TEST_F(RealWindow, GivesAFieldTheLettersThatFollowItsShortcutInOneFrame) {
  open();
  xdotool("key ctrl+f type dash");
  EXPECT_TRUE(eventually([&] {
    return !app->ui().landmarks.find("run.speed") && app->ui().landmarks.find("dash.enabled");
  }));
  EXPECT_TRUE(app->session().preferences.overlay.enabled) << "H ran as a shortcut";
}

TEST_F(RealWindow, SelectsAllInAFieldOnAzerty) {
  ASSERT_EQ(Process({"setxkbmap", "fr"}).wait(), 0);
  open();
  ASSERT_EQ(Process({"setxkbmap", "fr"}).wait(), 0);
  xdotool("key ctrl+f type junk");
  xdotool("key ctrl+a type dash");
  EXPECT_TRUE(eventually([&] {
    return !app->ui().landmarks.find("run.speed") && app->ui().landmarks.find("dash.enabled");
  }));
  EXPECT_FALSE(app->quitting());
}

TEST_F(RealWindow, FollowsAChangeOfLayout) {
  open();
  xdotool("key h");  // The first key of a virtual keyboard brings its own layout.
  ASSERT_EQ(Process({"setxkbmap", "de"}).wait(), 0);
  xdotool("key minus");
  EXPECT_TRUE(eventually([&] { return app->session().bench.run().speed() == 0.5; }));
  EXPECT_EQ(app->session().shell.keys_of(CommandId::faster), "+");
}

TEST_F(RealWindow, FollowsXftDpi) {
  open();  // It keeps the server from forgetting the setting.
  ASSERT_EQ(Process({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER",
                     "Xft.dpi: 192"})
                .wait(),
            0);
  EXPECT_EQ(Desktop::present(1).ui_scale(), 2);
}

}  // namespace
}  // namespace jumplab
