#include <gtest/gtest.h>

#include "support/app_driver.h"
#include "window/platform/speaker.h"
#include "window/platform/window.h"
#include "window/render/imgui/versions.h"

namespace jumplab {
namespace {

TEST(TheDesktopsScale, IsNotAppliedOnTopOfPixelDensity) {
  EXPECT_EQ((Desktop{"cocoa", {}, 220, 2}).ui_scale(), 1);
  EXPECT_EQ((Desktop{"wayland", {}, 220, 2}).ui_scale(), 1);
  EXPECT_EQ((Desktop{"x11", {}, 220, 2}).ui_scale(), 2);
}

TEST(TheDesktopsScale, FollowsTheUsersChoiceOverTheScreen) {
  EXPECT_EQ((Desktop{"x11", 120, 96, 1}).ui_scale(), 1.25);
  EXPECT_EQ((Desktop{"x11", 96, 220, 2}).ui_scale(), 1);
}

TEST(ANintendoPad, IsReadByThePositionOfItsButtons) {
  const AppDriver driver({.level = "classic"});
  const Gamepads pads;
  EXPECT_FALSE(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
}

TEST(ASpeaker, ThatComesLaterIsUsed) {
  const AppDriver driver({.level = "classic"});
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "no such driver", SDL_HINT_OVERRIDE);
  Speaker speaker(44'100, [](std::span<float>) {});
  ASSERT_FALSE(speaker.works());

  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_AUDIO), 0);
  speaker.handle({.adevice = {.type = SDL_AUDIODEVICEADDED, .iscapture = 1}});
  EXPECT_FALSE(speaker.works());
  speaker.handle({.adevice = {.type = SDL_AUDIODEVICEADDED}});
  EXPECT_TRUE(speaker.works());
}

TEST(AResetOfTheGraphicsDevice, RemakesTheTextures) {
  AppDriver driver({.level = "classic"});
  driver.tap(SDL_SCANCODE_P);
  driver.frames(120);
  const Image before = driver.app().picture();

  // As after a real reset, the old texture holds nothing.
  SDL_Texture* const font = texture_of(driver.app().prepare_frame({}).CmdLists[0]->CmdBuffer[0]);
  int width = 0;
  int height = 0;
  SDL_QueryTexture(font, nullptr, nullptr, &width, &height);
  SDL_UpdateTexture(font, nullptr,
                    std::vector<Uint32>(static_cast<std::size_t>(width * height)).data(),
                    4 * width);
  ASSERT_FALSE(driver.app().picture() == before);

  driver.send({.type = SDL_RENDER_DEVICE_RESET});
  driver.frames(1);
  EXPECT_TRUE(driver.app().picture() == before);
}

}  // namespace
}  // namespace jumplab
