#include <gmock/gmock.h>

#include "support/app_driver.h"
#include "support/paths.h"
#include "support/rig.h"

namespace jumplab {
namespace {

TEST(AfterAFallIntoAPit, TheLastRealValuesStay) {
  Level level = open_room({100, 100});
  level.pits = {Rect{150, 0, 200, 400}};
  Rig rig(level);
  rig.hold_until("right", Event::fell);
  const double strength = rig.simulation().report().player.pit.strength;
  EXPECT_GT(strength, 0);
  EXPECT_EQ(rig.wait(5).simulation().report().player.pit.strength, strength);
  EXPECT_TRUE(rig.simulation().report().player.pit_samples.all_inside());
}

TEST(AMessage, KeepsClearOfSigns) {
  const TempFolder folder;
  std::string level = "size = [960, 600]\nspawn = [50, 500]\nsolids = [[0, 590, 960, 10]]\n";
  for (const int y : {20, 50, 80, 520, 550, 580}) {
    level += fmt::format("[[signs]]\nat = [480, {}]\ntext = 'Read me'\n", y);
  }
  AppDriver driver({.level = folder.write("a.toml", level)});
  driver.bench().messages.tell("Saved something");
  driver.bench().messages.ask({"subject", "You left unsaved changes", {{"Restore", [] {}}}});
  driver.frames(6);
  const UiContext& ui = driver.app().ui();
  ASSERT_EQ(ui.cards.size(), 2U);
  ASSERT_GE(ui.signs.size(), 6U);
  for (const auto& [name, card] : ui.cards) {
    for (const Box& sign : ui.signs) EXPECT_FALSE(card.overlaps(sign)) << name;
  }
}

TEST(TheReadout, MakesRoomForALongValue) {
  AppDriver driver({.level = "lab",
                    .settings = {{find_parameter("world.tick_rate"), 1000},
                                 {find_parameter("jump.coyote"), 1.8}}});
  driver.frames(30);
  ASSERT_TRUE(driver.says("1800"));
  driver.bench().messages.tell("This makes the window note where its texts are.");
  driver.frames(2);
  std::vector<Box> texts = driver.app().ui().signs;
  std::erase_if(texts, [&](const Box& box) { return box.top > driver.find("level").top + 20; });
  ASSERT_GT(texts.size(), 8U);
  for (std::size_t index = 1; index < texts.size(); ++index) {
    EXPECT_FALSE(texts[index - 1].overlaps(texts[index]));
  }
}

TEST(TheHistoryOfALongRun, ForgetsItsOldestPartAndStaysWithinItsBudget) {
  constexpr std::size_t budget = std::size_t{2} << 20U;
  jumplab::Run run(History(load_setup({.level = "classic"}).start(), budget));
  run.run_ticks(60'000);
  EXPECT_LE(run.history().bytes(), budget);
  ASSERT_GT(run.history().first_tick(), 0);
  run.seek(0);
  EXPECT_EQ(run.shown().tick(), run.history().first_tick());
  run.play_on();
  run.run_ticks(10);
  EXPECT_TRUE(verify(run.history().replay()).same());
}

}  // namespace
}  // namespace jumplab
