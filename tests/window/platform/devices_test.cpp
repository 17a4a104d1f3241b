#include <SDL.h>
#include <gmock/gmock.h>

#include <cstring>
#include <thread>

#include "session/settings/preferences.h"
#include "support/app_driver.h"
#include "support/notices.h"
#include "support/paths.h"
#include "support/virtual_pad.h"

namespace jumplab {
namespace {

class Devices : public testing::Test {
 protected:
  void open(const char* audio_driver, AppOptions options = {},
            const SetupRequest& request = {.level = "classic"}) {
    driver.reset();
    setenv("SDL_AUDIODRIVER", audio_driver, 1);
    setenv("SDL_DISKAUDIOFILE", (folder / "sound.raw").c_str(), 1);
    options.devices = true;
    driver.emplace(request, options);
  }
  // Waits until the driver has written another quarter of a second.
  float loudest_sample() {
    const std::size_t enough = bytes_of(folder / "sound.raw").size() + Synth::sample_rate;
    for (int tries = 0; tries < 3000 && bytes_of(folder / "sound.raw").size() < enough; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const std::string bytes = bytes_of(folder / "sound.raw");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
  }

  TempFolder folder;
  std::optional<AppDriver> driver;
};

TEST_F(Devices, APadIsNeutralWhileUnpluggedAndWorksWhenBack) {
  open("dummy");
  for (int time = 0; time < 3; ++time) {
    {
      const VirtualPad pad;
      driver->frames(3);
      pad.tilt(0.15);
      driver->frames(10);
      EXPECT_EQ(driver->player().velocity.x, 0) << "within the dead zone";
      pad.tilt(1);
      driver->frames(15);
      EXPECT_EQ(driver->player().velocity.x, 250);
    }
    driver->frames(15);
    EXPECT_EQ(driver->player().velocity.x, 0);
  }
}

TEST_F(Devices, APadJumpsPausesAndIsNamedOnSigns) {
  open("dummy", {}, {.level = "lab"});
  const VirtualPad pad;
  driver->frames(3);
  EXPECT_TRUE(driver->says("Tap Space for"));
  pad.hold(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  pad.hold(SDL_CONTROLLER_BUTTON_A);
  driver->frames(5);
  EXPECT_LT(driver->player().velocity.y, 0);
  EXPECT_GT(driver->player().velocity.x, 0);
  EXPECT_TRUE(driver->says("Tap A for"));
  pad.hold(SDL_CONTROLLER_BUTTON_START);
  driver->frames(2);
  EXPECT_TRUE(driver->bench().run().paused());
}

TEST_F(Devices, AReboundKeyPlaysIsNamedAndIsStored) {
  open("dummy", {}, {.level = "lab"});
  driver->choose("Play", "Keys and buttons…");
  driver->click("jump add");
  driver->tap(SDL_SCANCODE_H);
  EXPECT_THAT(notices_of(driver->bench()), testing::HasSubstr("now needs Alt"));
  driver->click("Done button");
  driver->tap(SDL_SCANCODE_H);
  EXPECT_FALSE(driver->player().grounded);
  EXPECT_TRUE(driver->says("Tap H for"));
  const Preferences& preferences = driver->app().ui().preferences;
  EXPECT_TRUE(preferences.overlay.enabled) << "H is no longer a shortcut";
  EXPECT_TRUE(read_settings_file(write_settings_file(preferences), "") == preferences);
}

TEST_F(Devices, TheSearchBoxFindsASliderOfTheEffects) {
  open("dummy");
  driver->tap(SDL_SCANCODE_F, KMOD_LCTRL);
  driver->type("shake");
  const Box slider = driver->find("shake");
  driver->drag(slider.centre(), {slider.right, slider.centre().y});
  EXPECT_EQ(driver->app().ui().preferences.presentation.shake, 2);
}

TEST_F(Devices, AJumpIsHeardUnlessMuted) {
  for (const bool muted : {true, false}) {
    open("disk", {.preferences = {.presentation = {.muted = muted}}});
    driver->bench().apply(ClearBalls{});
    EXPECT_EQ(loudest_sample(), 0);
    driver->tap(SDL_SCANCODE_SPACE);
    EXPECT_EQ(loudest_sample() > 0.05, !muted);
  }
}

TEST_F(Devices, TheTraceIsTheSameWithEverythingOnOrWithNoDeviceAndNoEffects) {
  const auto played = [&](const char* audio_driver, const Presentation& presentation) {
    open(audio_driver, {.preferences = {.presentation = presentation}}, {.tape = "tour"});
    driver->frames(400);
    EXPECT_GT(driver->bench().run().history().last_tick(), 390);
    return driver->bench().run().history().replay().fingerprints;
  };
  EXPECT_TRUE(played("disk", {.squash = 2, .dust = 2, .shake = 2}) ==
              played("none-such", {.dust = 0, .dash_trail = 0, .reduced_motion = true}));
}

}  // namespace

}  // namespace jumplab
