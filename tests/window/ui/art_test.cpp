#include <gmock/gmock.h>

#include "files/storage/map_loader.h"
#include "support/app_driver.h"
#include "support/notices.h"
#include "support/paths.h"
#include "window/scene/hero_look.h"

namespace jumplab {
namespace {

class GameArtTest : public testing::Test {
 protected:
  GameArtTest() { std::filesystem::copy(source_path("docs/sample"), game.path()); }

  void open(const std::string& name) {
    ASSERT_TRUE(driver.session().opener.open_file(game / name)) << notices_of(driver.bench());
    driver.frames(3);
  }
  // The sample without its project, and with a start and an exit that are bare tiles.
  void forget_the_roles() {
    std::filesystem::remove(game / "fox.jumplab");
    game.write("tiles.tsx", without(without(bytes_of(game / "tiles.tsx"), R"( type="goal")"),
                                    R"( type="spikes")"));
    for (const char* const name : {"level1.tmx", "level2.tmx"}) {
      game.write(name, without(bytes_of(game / name), R"( name="player")"));
    }
  }
  Vec2 on_screen(Vec2 point) { return driver.app().ui().camera.projection().to_screen(point); }
  const Level& level() { return driver.bench().simulation().level(); }
  // Those of that size whose middles are near a point of the level.
  std::ptrdiff_t sprites_at(Vec2 point, double side = 16) {
    return std::ranges::count_if(driver.app().view().scene().shapes, [&](const Shape& shape) {
      const auto* const image = std::get_if<ImageShape>(&shape);
      return image != nullptr && image->image->width == side &&
             length(image->quad({0.5, 0.5}) - on_screen(point)) < 16;
    });
  }
  std::ptrdiff_t images() {
    return std::ranges::count_if(driver.app().view().scene().shapes, [](const Shape& shape) {
      return std::holds_alternative<ImageShape>(shape);
    });
  }
  bool shows_solid_boxes() {
    return std::ranges::any_of(driver.app().view().scene().shapes, [](const Shape& shape) {
      const auto* const box = std::get_if<BoxShape>(&shape);
      return box != nullptr && box->paint.fill.rgb == palette::solid.rgb;
    });
  }

  TempFolder game;
  TempFolder user;
  AppDriver driver{{.level = "lab"}, {.workbench = {.user_folder = UserFolder{user.path()}}}};
};

TEST_F(GameArtTest, SwitchesBetweenArtBothAndBoxesWithOneKey) {
  open("fox.jumplab");
  EXPECT_EQ(std::fmod(driver.app().ui().camera.projection().zoom, 1), 0);
  for (const auto& [has_art, has_boxes] : {std::pair{true, false}, {true, true}, {false, true}}) {
    EXPECT_EQ(images() > 0, has_art);
    EXPECT_EQ(shows_solid_boxes(), has_boxes);
    driver.tap(SDL_SCANCODE_T);
  }
}

TEST_F(GameArtTest, MovesAnEnemysSpriteAndTakesACoinsAway) {
  open("fox.jumplab");
  driver.frames(40);
  const Mover& enemy = level().movers.at(0);
  EXPECT_EQ(sprites_at(enemy.box_at(driver.bench().simulation().world().time).centre()), 1);

  const Vec2 coin = level().coins.at(0);
  EXPECT_EQ(sprites_at(coin), 1);
  driver.session().run.apply(PlacePlayer{coin + Vec2{0, 6}});
  driver.frames(3);
  EXPECT_EQ(sprites_at(coin), 0);
}

TEST_F(GameArtTest, ShowsTheBoxesOfAnEditedLevelUntilTheEditIsUndone) {
  open("fox.jumplab");
  driver.bench().change([](Document& document) {
    Level edited = document.level().level();
    edited.coins.erase(edited.coins.begin());
    document.edit_level(std::make_shared<const Terrain>(std::move(edited)), "Edit");
  });
  driver.frames(3);
  EXPECT_TRUE(shows_solid_boxes());
  EXPECT_EQ(sprites_at(level().coins.at(0)), 1);
  driver.tap(SDL_SCANCODE_Z, KMOD_LCTRL);
  EXPECT_FALSE(shows_solid_boxes());
}

TEST_F(GameArtTest, PlaysWithADamagedImageAndTakesItOnceItIsMended) {
  const std::string tiles = bytes_of(game / "tiles.png");
  game.write("tiles.png", tiles.substr(0, 100));
  open("fox.jumplab");
  EXPECT_THAT(notices_of(driver.bench()), testing::HasSubstr("tiles.png: is damaged"));
  EXPECT_TRUE(shows_solid_boxes());
  game.write("tiles.png", tiles);
  driver.frames(90);
  EXPECT_FALSE(shows_solid_boxes());
  EXPECT_EQ(notices_of(driver.bench()), "");
}

TEST_F(GameArtTest, SharesOnlyThePixelsThatAreDrawn) {
  const std::string secret = "nothing of this may leave";
  game.write("tiles.png", bytes_of(game / "tiles.png") + secret);
  game.write("clouds.png", secret);
  open("fox.jumplab");
  driver.session().preferences.overlay.enabled = false;
  const TempFolder mail;
  ASSERT_TRUE(driver.session().saver.shared_feel().act(mail / "try.jumplab"));
  const Project shared = load_project(mail / "try.jumplab").project;
  EXPECT_THAT(bytes_of(mail / "try.jumplab"), testing::Not(testing::HasSubstr(".png")));

  ImageStore here(read_image_file);
  ImageStore there({});
  const LoadedLevel before = load_level({game / "level1.tmx"});
  const std::string& name = shared.levels.at(0).name;
  const LoadedLevel after = load_level({.name = name, .embedded = shared.file_named(name)});
  EXPECT_TRUE(*ArtLook(before.art, before.level(), here).flattened(1) ==
              *ArtLook(after.art, after.level(), there).flattened(1));
  for (const Sprite& sprite : after.art->rooms.at(0).drawing->sprites) {
    EXPECT_EQ(sprite.frames.at(0).cel.image->bytes->find(secret), std::string::npos);
  }

  ASSERT_TRUE(driver.session().opener.open_file(mail / "try.jumplab"));
  driver.frames(3);
  EXPECT_EQ(sprites_at(level().spawn - Vec2{0, 12}, 24), 1) << "the hero";
}

TEST_F(GameArtTest, TakesANewcomerFromAFolderToVerdicts) {
  forget_the_roles();
  open_dropped(driver.session(), std::vector{game.path()});
  driver.frames(3);
  driver.click("Make the project button");
  ASSERT_EQ(driver.session().roles.wanted(), ThingKind::spawn);
  driver.click(on_screen({40, 215}));
  EXPECT_EQ(level().spawn, (Vec2{40, 224})) << "a bare spot";
  ASSERT_EQ(driver.session().roles.wanted(), ThingKind::goal);
  driver.click(on_screen({41.5 * 16, 9.5 * 16}) + Vec2{14, 0});
  EXPECT_EQ(level().goal, (Rect{41 * 16, 9 * 16, 16, 16})) << "near the ringed tile";

  EXPECT_TRUE(driver.shows("First choose the hero… button"));
  driver.frames(5);
  const Swatch first = driver.session().roles.palette().at(1);  // After the nameless marker.
  EXPECT_EQ(std::tuple(first.title, first.count, first.is_ignored),
            std::tuple("Tile 7 of meadow", 13, true));
  driver.choose(first.title, "hazard");
  EXPECT_FALSE(level().hazards.empty());
  driver.frames(5);
  EXPECT_EQ(driver.session().roles.palette().at(1).label, first.label) << "the list stays put";

  driver.tap(SDL_SCANCODE_S, KMOD_LCTRL);
  const LoadedProject saved = load_project(driver.session().project.open()->path());
  const Level other = load_level(saved.reference_to(saved.members.at(1))).level();
  EXPECT_TRUE(other.goal && !other.hazards.empty()) << "the roles hold for the whole game";
  EXPECT_TRUE(other.doubts_include(Doubt::no_spawn)) << "and the spot for its own map";
}

TEST_F(GameArtTest, OffersTheRoleOfWhatIsClickedAndUndoesIt) {
  open("fox.jumplab");
  driver.click(on_screen({8.5 * 16, 13.5 * 16}));
  driver.frames(30);
  driver.click("hazard item");
  EXPECT_TRUE(driver.bench()
                  .simulation()
                  .stage()
                  .terrain->index(ThingKind::hazard)
                  .any_meeting({130, 210, 140, 222}));
  driver.tap(SDL_SCANCODE_Z, KMOD_LCTRL);
  EXPECT_EQ(level().hazards.size(), 1U);
}

TEST_F(GameArtTest, ReplacesAnExitOnlyByOneInTheSameRoom) {
  open("fox.jumplab");
  RolePicker& roles = driver.session().roles;
  const auto clicked = [&] { return driver.session().project.current().all_maps.by_label; };
  roles.assign({"tile:meadow:15"}, ThingKind::goal);
  roles.assign({"tile:meadow:14"}, ThingKind::goal);
  roles.assign({"tile:meadow:20"}, ThingKind::goal);
  EXPECT_THAT(clicked(),
              testing::ElementsAre(testing::Key("tile:meadow:14"), testing::Key("tile:meadow:20")));
}

TEST_F(GameArtTest, AsksBeforeARoleTakesThePlaceOfEdits) {
  open("fox.jumplab");
  driver.bench().change([](Document& document) {
    Level edited = document.level().level();
    edited.coins.clear();
    document.edit_level(std::make_shared<const Terrain>(std::move(edited)), "Edit");
  });
  driver.session().roles.assign({"tile:meadow:15"}, ThingKind::hazard);
  driver.frames(3);
  EXPECT_TRUE(level().coins.empty());
  driver.click("Change the roles button");
  EXPECT_GT(level().hazards.size(), 1U);
}

TEST_F(GameArtTest, ChoosesAHeroInItsDialog) {
  game.write("fox.jumplab", "collision_mask = 5\n" + bytes_of(game / "fox.jumplab"));
  open("fox.jumplab");
  driver.choose("File", "My hero…");
  driver.click("run pose");
  driver.click("7 frame");
  driver.click("Take its hitbox");
  driver.click("Use this hero button");
  EXPECT_EQ(driver.session().project.current().all_maps.collision_mask, 5U);
  const HeroSpec hero = driver.session().project.current().hero;
  EXPECT_EQ(hero, (HeroSpec{.sprite = {"fox.json"}, .chosen = {{Pose::run, "7"}}}));
  EXPECT_EQ(read_project(write_project(driver.session().project.current()), "").hero, hero);
  EXPECT_EQ(driver.session().wardrobe.hero()->size,
            driver.bench().simulation().stage().upright_body.size());
}

TEST_F(GameArtTest, WearsTheGodotScenesOwnPlayerAndOffersItsHitbox) {
  driver.session().opener.open_file(source_path("tests/data/art/room.tscn"));
  driver.frames(3);
  ASSERT_NE(driver.session().wardrobe.hero(), nullptr);
  driver.click("Not now button");
  driver.click("Take its player's hitbox button");
  EXPECT_EQ(driver.bench().simulation().stage().upright_body.size(), (Vec2{4, 6}));
}

TEST_F(GameArtTest, LetsAPlayerChooseACourse) {
  driver.click("Play the demo button");
  driver.tap(SDL_SCANCODE_ESCAPE);
  driver.click("Choose a course choice");
  driver.click(load_level({"summit"}).level().name + " choice");
  EXPECT_EQ(driver.bench().document().level().origin.name(), "summit");
  EXPECT_TRUE(driver.bench().mode().in_game());
}

TEST(TheHero, GoesThroughThePosesOfARunATurnAndAJump) {
  AppDriver driver({.level = "lab"});
  std::vector<Pose> seen;
  const auto watch = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      driver.frames(1);
      const Pose pose =
          posture_of({driver.bench().simulation()}, &driver.bench().run().shown().past).pose;
      if (std::ranges::count(seen, pose) == 0) seen.push_back(pose);
    }
  };
  driver.frames(30);
  watch(1);
  for (const auto& [key, frames] :
       {std::pair{SDL_SCANCODE_RIGHT, 15}, {SDL_SCANCODE_LEFT, 6}, {SDL_SCANCODE_SPACE, 60}}) {
    driver.send_key(key, true);
    watch(frames);
    driver.send_key(key, false);
  }
  using enum Pose;
  EXPECT_EQ(seen, (std::vector{idle, run, skid, jump, fall, land}));
}

TEST(TheFirstScreen, HasTheRunsControlsAndHidesTheRest) {
  AppDriver driver({.level = "lab"},
                   {.preferences = {.sections = {{std::string(all_sliders_title), false}}}});
  EXPECT_TRUE(driver.shows("stop_distance field") && driver.shows("run.speed field"));
  EXPECT_FALSE(driver.shows("jump.gravity field"));
  driver.click("Preset menu");
  EXPECT_TRUE(driver.shows("floaty item") && driver.shows("arcade item"));
  EXPECT_FALSE(driver.shows("meadow item"));
}

TEST(TheEditor, HasAPictureForEachTool) {
  AppDriver driver({.level = "lab"}, {.edit = true});
  for (const ToolInfo& info : tools()) {
    driver.click(std::string(info.label) + " tool");
    EXPECT_EQ(driver.session().editor.tool, info.tool) << info.label;
  }
}

}  // namespace
}  // namespace jumplab
