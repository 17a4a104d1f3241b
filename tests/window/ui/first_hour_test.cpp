#include <gmock/gmock.h>

#include "analysis/feel/measure.h"
#include "files/kit/kit.h"
#include "files/storage/library.h"
#include "session/document/tile_size.h"
#include "support/app_driver.h"
#include "support/paths.h"
#include "support/rig.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

class ANewDesigner : public testing::Test {
 protected:
  ANewDesigner() { setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1); }
  ~ANewDesigner() override {
    config_before ? setenv("XDG_CONFIG_HOME", config_before->c_str(), 1)
                  : unsetenv("XDG_CONFIG_HOME");
  }

  void enter(std::string_view field, std::string_view text) {
    driver.click(field);
    driver.type(text);
  }
  void set_up_game(std::string_view view) {
    driver.choose("File", "My game…");
    driver.click(view);
    enter("Tile size field", "16");
    enter("Hero field", "10");
    enter("Hero second field", "22");
    enter("Viewport field", "320");
    enter("Viewport second field", "180");
    driver.click("Start a new game… button");
    driver.frames(3);
    driver.type(folder / "cave");
  }
  Vec2 on_screen(Vec2 tiles) {
    return driver.app().ui().camera.projection().to_screen(tiles * level().tile);
  }
  const Level& level() { return driver.session().editor.level(); }
  double figure(Figure which) { return measure(driver.tuning())[which].value(); }

  std::optional<std::string> config_before =
      std::getenv("XDG_CONFIG_HOME") != nullptr
          ? std::optional<std::string>(std::getenv("XDG_CONFIG_HOME"))
          : std::nullopt;
  TempFolder folder;
  UserFolder user{folder.path() / "jumplab"};
  AppDriver driver{{.level = "lab"}, {.workbench = {.user_folder = user}}};
};

TEST_F(ANewDesigner, SetsUpAGameTypesItsJumpAndSavesItAllWithOneKey) {
  set_up_game("side view");
  enter("jump_height field", "4.5");
  enter("time_to_apex field", "0.4");
  enter("time_to_fall field", "0.3");
  driver.click("Timing and more moves");
  enter("dash_length field", "3");
  driver.tap(SDL_SCANCODE_E);
  EXPECT_TRUE(driver.says("viewport, 320 × 180 px"));
  driver.tap(SDL_SCANCODE_B);
  driver.drag(on_screen({8.5, 6.5}), on_screen({11.5, 6.5}));
  driver.tap(SDL_SCANCODE_S, KMOD_CTRL);

  EXPECT_FALSE(driver.bench().document().has_unsaved_work());
  const LoadedProject project = load_project(folder / "cave.jumplab");
  const Tuning& tuning = project.tuning->file.tuning;
  EXPECT_EQ(std::tuple(tuning.world.tile, tuning.player.width, tuning.player.height),
            std::tuple(16, 10, 22));
  EXPECT_EQ(std::tuple(tuning.jump.gravity, tuning.jump.speed, tuning.dash.speed),
            std::tuple(900, 360, 320));
  EXPECT_NEAR(figure(Figure::time_to_fall), 0.3, 1e-9);
  EXPECT_EQ(load_project_setup(project, {}).level.level().solids.back(), (Rect{128, 96, 64, 16}));
}

TEST_F(ANewDesigner, GetsANewRoomInTheGamesViewAndTile) {
  set_up_game("top view");
  driver.tap(SDL_SCANCODE_N, KMOD_CTRL);

  EXPECT_EQ(std::tuple(level().view, level().tile, level().size),
            std::tuple(View::top, 16, Vec2{320, 180}));
  EXPECT_EQ(driver.tuning().walk.height, 22);
}

TEST_F(ANewDesigner, IsOfferedToConvertTheTuningToAnotherTileSize) {
  const Box hero = driver.bench().simulation().stage().upright_body;
  driver.click("World");
  enter("world.tile field", "16");
  EXPECT_EQ(driver.tuning().world.tile, 32);
  driver.click("Convert button");

  EXPECT_EQ(driver.tuning().jump.gravity, 950);
  EXPECT_EQ(driver.bench().simulation().stage().upright_body, hero);
}

TEST_F(ANewDesigner, SeesAJumpInThePixelsOfThePanelBesideIt) {
  driver.session().opener.open_tuning("celeste");
  driver.frames(10);
  driver.send_key(SDL_SCANCODE_SPACE, true);
  driver.frames(70);
  EXPECT_TRUE(driver.says("↑ 26."));

  driver.click("Inspect tab");
  EXPECT_TRUE(driver.says("↑ 107."));
}

TEST_F(ANewDesigner, HasALevelNameTheirOwnPreset) {
  driver.session().tuner.set({find_parameter("jump.speed"), 500.0});
  driver.session().saver.tuning().act(user.presets() / "mine.toml");
  driver.tap(SDL_SCANCODE_N, KMOD_CTRL);
  driver.click("Tuning menu");
  driver.click("mine item");
  driver.session().saver.level().act(folder / "room.toml");

  EXPECT_THAT(bytes_of(folder / "room.toml"), testing::HasSubstr("tuning = \"mine\""));
  EXPECT_EQ(load_setup({.level = folder / "room.toml"}).tuning.file.tuning.jump.speed, 500);
}

TEST_F(ANewDesigner, FindsRecentFilesToldApartByKind) {
  driver.session().saver.level().act(folder / "a.toml");
  driver.session().saver.tuning().act(folder / "b.toml");
  driver.session().opener.open_level("pits");
  driver.choose("File", "Open recent");
  driver.click("a.toml item");

  EXPECT_EQ(driver.bench().document().level().origin.name(), "a.toml");
  EXPECT_EQ(kind_label_of(folder / "a.toml"), "level");
  EXPECT_EQ(kind_label_of(folder / "b.toml"), "tuning");
  EXPECT_EQ(kind_label_of(folder.write("Cargo.toml", "[package]\nname = 'x'")), "");
}

TEST_F(ANewDesigner, CopiesFromOneLevelIntoAnotherOfOtherTiles) {
  driver.tap(SDL_SCANCODE_N, KMOD_CTRL);
  driver.tap(SDL_SCANCODE_H);
  driver.click(on_screen({5.5, 5.5}));
  driver.tap(SDL_SCANCODE_C, KMOD_CTRL);
  enter("Tile field", "8");
  driver.click("Convert button");
  driver.tap(SDL_SCANCODE_0);
  driver.send_motion(on_screen({9.5, 3.5}));
  driver.frames(2);
  driver.tap(SDL_SCANCODE_V, KMOD_CTRL);

  EXPECT_THAT(level().hazards, testing::ElementsAre(Rect{40, 40, 8, 8}, Rect{72, 24, 8, 8}));
}

TEST_F(ANewDesigner, ShrinksARoomInTilesAndTheSpawnMovesIn) {
  driver.tap(SDL_SCANCODE_N, KMOD_CTRL);
  enter("Level size second field", "10");

  EXPECT_EQ(level().size, (Vec2{960, 320}));
  EXPECT_EQ(level().spawn, (Vec2{96, 256}));
  EXPECT_EQ(level().solids.front().y, 256);

  enter("Level size field", "2");
  EXPECT_TRUE(level().bounds().contains(level().spawn));
}

TEST_F(ANewDesigner, AddsNoBallByAStrayClick) {
  const std::size_t balls = driver.bench().simulation().balls().size();
  driver.click(on_screen({3, 9}));
  EXPECT_EQ(driver.bench().simulation().balls().size(), balls);
}

TEST_F(ANewDesigner, FindsTheHitboxFallGravityAndHelp) {
  driver.find("jump.fall_gravity_scale");
  driver.tap(SDL_SCANCODE_F, KMOD_CTRL);
  driver.type("hitbox");
  EXPECT_TRUE(driver.shows("player.width"));
  driver.choose("Help", "First steps");
  EXPECT_EQ(driver.session().shell.dialog, Dialog::first_steps);
}

TEST(TheFloor, IsOutlinedOnLandingAndNotWhileOneStandsOnIt) {
  AppDriver driver({.level = "classic"});
  const auto is_outlined = [&] {
    return std::ranges::any_of(driver.app().view().scene().shapes, [](const Shape& shape) {
      const auto* const box = std::get_if<BoxShape>(&shape);
      return box != nullptr && box->paint.stroke.rgb == palette::contact.rgb;
    });
  };
  driver.frames(60);
  EXPECT_FALSE(is_outlined());

  driver.tap(SDL_SCANCODE_SPACE);
  while (!driver.player().grounded) driver.frames(1);
  EXPECT_TRUE(is_outlined());
}

TEST(ThePlots, LeaveTheLevelTwoThirdsOfTheSmallestWindow) {
  AppDriver driver({.level = "lab"},
                   {.window = {smallest_window_size}, .preferences = {.plots = true}});
  driver.frames(2);
  EXPECT_GE(driver.find("level").height(), 400);
}

TEST(ALevelThatIsConverted, PlaysTheSameAtHalfTheSize) {
  for (const std::string_view name : built_in_names(AssetKind::level)) {
    if (name == "swarm") continue;
    const LoadedLevel loaded = load_level({std::string(name)});
    Simulation whole({loaded.terrain, preset("all-moves")});
    Simulation half({std::make_shared<const Terrain>(converted_to_tile(loaded.level(), 16)),
                     preset("all-moves")});
    for (int tick = 0; tick < 900; ++tick) {
      const Input input{.move = {1, 0},
                        .jump = {.held = tick % 40 < 25, .pressed = tick % 40 == 0}};
      whole.step(input);
      half.step(input);
    }
    EXPECT_NEAR(length(whole.player().position / 2 - half.player().position), 0, 0.01) << name;
  }
}

TEST_F(ANewDesigner, ConvertsOnlyWhatTheQuestionWasAbout) {
  Session& session = driver.session();
  session.tuner.set({find_parameter("world.tile"), 16.0});
  session.editor.change_tile(16);
  session.opener.open_tuning("ice");
  session.opener.open_level("pits");
  for (int question = 0; question < 2; ++question) session.opener.answer(0);

  EXPECT_FALSE(driver.bench().document().has_unsaved_work());
}

TEST_F(ANewDesigner, ExportsAKitForTheTilesOfTheirMap) {
  driver.session().opener.open_file(source_path("tests/data/maps/room.tmx"));
  driver.tap(SDL_SCANCODE_E, KMOD_CTRL);
  driver.click("Godot 4 button");
  driver.click("Save… button");
  driver.frames(3);
  driver.type(folder / "kit");

  EXPECT_EQ(tile_of_kit(folder / "kit"), level().tile);
  EXPECT_NE(level().tile, driver.tuning().world.tile);
}

TEST_F(ANewDesigner, TabsOnFromTheTileSizeAndTheHeroStillFollowsIt) {
  driver.choose("File", "My game…");
  driver.click("Tile size field");
  driver.send({.text = {.type = SDL_TEXTINPUT, .text = "16"}});
  driver.frames(2);
  driver.tap(SDL_SCANCODE_TAB);
  driver.frames(6);
  driver.click("Start a new game… button");
  driver.frames(3);
  driver.type(folder / "cave");

  EXPECT_EQ(std::pair(driver.tuning().player.width, driver.tuning().player.height),
            std::pair(13.0, 17.0));
}

TEST(TheTopBar, ShortensNamesOnlyInANarrowWindowAndKeepsItsButtons) {
  const TempFolder folder;
  const std::string level =
      folder.write("a-room-with-a-long-name.toml", bytes_of(source_path("assets/levels/gym.toml")));
  const std::string tuning = folder.write("my-game-tuning.toml", "jump.gravity = 900");
  for (const int width : {960, 1050, 1200, 1300}) {
    AppDriver driver({.level = level, .tuning = tuning}, {.window = {PixelSize{width, 600}}});
    driver.frames(2);
    EXPECT_EQ(driver.find("Preset menu").width() == text_width("Preset: my-game-tuning"),
              width >= 1200);

    driver.session().tuner.set({find_parameter("jump.gravity"), 1000.0});
    driver.frames(2);
    EXPECT_LT(driver.find("Edit level button").right, width);
  }
}

TEST(TheHints, FitANarrowViewAndStillNameF1) {
  AppDriver driver({.level = "lab", .tuning = "all-moves"}, {.window = {smallest_window_size}});
  const TempFolder folder;
  driver.session().opener.open_file(folder.write("a.jumplab", "levels = 'lab'"));
  for (int mode = 0; mode < 2; ++mode) {
    driver.frames(2);
    LevelView& view = driver.app().view();
    for (const auto& place : view.painter().label_places(view.scene())) {
      EXPECT_TRUE(!place || place->top < view.scene().area.bottom - 32 ||
                  place->right < view.scene().area.right);
    }
    EXPECT_TRUE(driver.says("F1"));
    driver.tap(SDL_SCANCODE_E);
  }
}

}  // namespace
}  // namespace jumplab
