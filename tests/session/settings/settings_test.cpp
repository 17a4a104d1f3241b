#include <gmock/gmock.h>

#include "session/settings/preferences.h"
#include "support/paths.h"

namespace jumplab {
namespace {

TEST(Settings, ReadAsTheyWereWritten) {
  Preferences chosen{.window_size = Vec2{1000, 700},
                     .ui_scale = 1.5,
                     .tab = Tab::reach,
                     .sections = {{"Balls", false}, {"Overlay", true}},
                     .plots = true,
                     .frame_cap = 30,
                     .recent_files = {"b.toml", "a.toml"}};
  chosen.overlay.choose(Layer::trail, false);
  chosen.presentation.muted = true;
  EXPECT_TRUE(read_settings_file(write_settings_file(chosen), "") == chosen);
}

TEST(Settings, OfTwoWindowsAreBothKept) {
  const TempFolder folder;
  const Path file = folder / "settings.toml";
  save_changed_settings(file, {}, {.plots = true});
  save_changed_settings(file, {}, {.tab = Tab::log});
  EXPECT_TRUE(load_settings(file) == (Preferences{.tab = Tab::log, .plots = true}));
}

TEST(Settings, AreLeftAloneIfTheirFileDoesNotLoad) {
  const TempFolder folder;
  const Path file = folder.write("settings.toml", "plots = maybe");
  EXPECT_THROW(save_changed_settings(file, {}, {.tab = Tab::log}), InputError);
  EXPECT_EQ(bytes_of(file), "plots = maybe");
}

TEST(RecentFiles, HoldTheLatestTenOnceEach) {
  Preferences preferences;
  for (int number = 0; number < 12; ++number) preferences.note_recent(std::to_string(number));
  preferences.note_recent("5");
  EXPECT_THAT(preferences.recent_files,
              testing::ElementsAre("5", "11", "10", "9", "8", "7", "6", "4", "3", "2"));
}

}  // namespace
}  // namespace jumplab
