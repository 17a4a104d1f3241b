#include "files/storage/hero_loader.h"

#include <gmock/gmock.h>

#include "files/storage/map_loader.h"
#include "support/paths.h"

namespace jumplab {
namespace {

using testing::HasSubstr;

class HeroLoaderTest : public testing::Test {
 protected:
  // Each frame has a figure of 6 by 10, which stands two pixels above the frame's foot.
  std::string write_sheet(const std::string& name, int columns, int rows = 1) {
    Image sheet = Image::filled(16 * columns, 16 * rows);
    for (int index = 0; index < columns * rows; ++index) {
      const int row = index / columns;
      sheet.draw(Image::filled(1, 1, Pixel::of(static_cast<std::uint32_t>(index))),
                 Transform::onto(Box{5, 4, 11, 14}.moved({16.0 * (index % columns), 16.0 * row})));
    }
    make_folder((folder.path() / name).parent_path());
    return folder.write(name, png_of(sheet));
  }
  Hero load(const HeroSpec& spec) {
    return make_hero(load_hero_sheet(spec, {spec.sprite.name}, images), spec, images);
  }
  std::string error_of(const HeroSpec& spec) {
    try {
      load(spec);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }
  static std::map<Pose, std::size_t> lengths(const Hero& hero) {
    std::map<Pose, std::size_t> counts;
    for (const auto& [pose, sprite] : hero.sprites) counts[pose] = sprite.frames.size();
    return counts;
  }

  TempFolder folder;
  ImageStore images{read_image_file};
};

TEST_F(HeroLoaderTest, FindsTheGridOfASheetAndStandsTheFigureOnItsFeet) {
  const Hero hero = load({.sprite = {write_sheet("hero.png", 4, 3)},
                          .chosen = {{Pose::run, "row 2"}, {Pose::jump, "11-9,0"}}});
  EXPECT_EQ(lengths(hero),
            (std::map<Pose, std::size_t>{{Pose::idle, 4}, {Pose::run, 4}, {Pose::jump, 4}}));
  EXPECT_EQ(hero.sprites.at(Pose::idle).opaque_box(), (Box{-3, -10, 3, 0}));
  EXPECT_EQ(hero.sprites.at(Pose::jump).frames[1].image->whole().at(8, 8).rgb(), 10U);
  EXPECT_EQ(hero.stand_in_for(Pose::wall), Pose::jump);
}

TEST_F(HeroLoaderTest, IdlesInTheRowThatMovesLeast) {
  Image sheet = decode_image(bytes_of(write_sheet("hero.png", 2, 2)), "");
  sheet.draw(Image::filled(1, 1, untinted), Transform::onto({18, 2, 30, 4}));
  const HeroSpec spec{{folder.write("hero.png", png_of(sheet))}, Vec2{16, 16}};
  EXPECT_EQ(load_hero_sheet(spec, {spec.sprite.name}, images).matches().at(Pose::idle), "row 2");
}

TEST_F(HeroLoaderTest, ReadsAFolderOfFramesOfStripsAndOfFolders) {
  for (const char* const name :
       {"fox/fox_idle_1.png", "fox/fox_idle_2.png", "fox/fox_fall/0.png"}) {
    write_sheet(name, 1);
  }
  write_sheet("fox/fox Double Jump (16x16).png", 3);
  write_sheet("fox/foxJump.png", 1);
  write_sheet("fox/fox-walk.png", 5);
  EXPECT_EQ(
      lengths(load({{folder / "fox"}})),
      (std::map<Pose, std::size_t>{
          {Pose::idle, 2}, {Pose::run, 5}, {Pose::jump, 1}, {Pose::fall, 1}, {Pose::air_jump, 3}}));
}

TEST_F(HeroLoaderTest, ReadsAnAtlasByItsTagsOrByItsNames) {
  const Hero fox = load({{source_path("docs/sample/fox.json").string()}});
  EXPECT_EQ(fox.sprites.at(Pose::run).frames.size(), 4U);
  EXPECT_EQ(fox.sprites.at(Pose::idle).frame_at(0.5), 1U);

  write_sheet("sheet.png", 2);
  const Hero packed =
      load({{folder.write("atlas.json", R"({"meta": {"image": "sheet.png"}, "frames": {
    "idle_0.png": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}},
    "run_0.png": {"frame": {"x": 21, "y": 4, "w": 10, "h": 6}, "rotated": true,
                  "spriteSourceSize": {"x": 3, "y": 8}, "sourceSize": {"w": 16, "h": 16}}}})")}});
  EXPECT_EQ(packed.sprites.at(Pose::run).opaque_box(), (Box{-5, -6, 5, 0}));
}

TEST_F(HeroLoaderTest, TakesTheSpriteTheHitboxAndTheMaskOfAGodotPlayer) {
  const HeroSpec spec{{source_path("tests/data/art/player.tscn").string()}};
  EXPECT_EQ(load_hero_sheet(spec, {spec.sprite.name}, images).collision_mask, 5U);
  const Hero hero = load(spec);
  EXPECT_EQ(hero.size, (Vec2{4, 6}));
  EXPECT_EQ(hero.sprites.at(Pose::idle).bounds, (Box{-4, -8, 4, 0}));
  EXPECT_DOUBLE_EQ(hero.sprites.at(Pose::run).frames.at(1).seconds, 0.2);
}

TEST_F(HeroLoaderTest, SaysWhatIsWrong) {
  const std::string sheet = write_sheet("hero.png", 2);
  EXPECT_THAT(error_of({{folder.write("a.aseprite", "")}}), HasSubstr("Export Sprite Sheet"));
  EXPECT_THAT(error_of({{folder / "gone.png"}}), HasSubstr("gone.png: is missing"));
  EXPECT_THAT(error_of({{folder.write("a.json", "{}")}}), HasSubstr("is no atlas"));
  EXPECT_THAT(error_of({{sheet}, Vec2{64, 64}}), HasSubstr("no frame of 64 by 64"));
  EXPECT_THAT(error_of({.sprite = {sheet}, .chosen = {{Pose::run, "7"}}}), HasSubstr("hero.run"));
  EXPECT_THAT(error_of({.sprite = {sheet}, .chosen = {{Pose::run, "rwo 1"}}}), HasSubstr("row 1"));
}

}  // namespace
}  // namespace jumplab
