#include "window/scene/shapes.h"

#include <gmock/gmock.h>

#include <random>

#include "support/app_driver.h"

namespace jumplab {
namespace {

// Returns how many tags it saw.
int expect_tags_to_cover_nothing(const Scene& scene,
                                 const std::vector<std::optional<Box>>& places) {
  std::vector<const Label*> labels;
  for (const Shape& shape : scene.shapes) {
    if (const auto* label = std::get_if<Label>(&shape)) labels.push_back(label);
  }
  int tags = 0;
  for (std::size_t tag = 0; tag < labels.size(); ++tag) {
    if (!labels[tag]->is_tag || !places[tag]) continue;
    ++tags;
    for (const Box& clear : scene.kept_clear) {
      EXPECT_FALSE(places[tag]->overlaps(clear)) << labels[tag]->text;
    }
    for (std::size_t other = 0; other < labels.size(); ++other) {
      if (other == tag || !places[other] || !labels[other]->style.colour.visible()) continue;
      EXPECT_FALSE(places[tag]->overlaps(*places[other]))
          << labels[tag]->text << " covers " << labels[other]->text;
    }
  }
  return tags;
}

TEST(ATag, StaysPutUnlessSomethingIsInItsWay) {
  Scene scene{{0, 0, 800, 600},
              {Label{.at = {100, 100}, .is_tag = true}, Label{.at = {110, 105}, .is_tag = true}}};
  const auto places = lay_out_labels(scene, [](const Label&) { return Vec2{80, 20}; });

  EXPECT_EQ(places[0], (Box{100, 100, 180, 120}));
  EXPECT_EQ(places[1], (Box{110, 122, 190, 142}));
}

TEST(ATag, NeverCoversAnotherOrASignOrThePlayerInWildPlay) {
  constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE,
                            SDL_SCANCODE_X};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same on each run.
  for (const char* level : {"lab", "pits", "gym"}) {
    AppDriver driver({.level = level, .tuning = "all-moves"}, {.window = {smallest_window_size}});
    LevelView& view = driver.app().view();
    int tags = 0;
    for (int moment = 0; moment < 150; ++moment) {
      driver.send_key(keys.at(random() % keys.size()), random() % 2 == 0);
      driver.frames(4);
      tags += expect_tags_to_cover_nothing(view.scene(), view.painter().label_places(view.scene()));
    }
    EXPECT_GT(tags, 50) << level;
  }
}

}  // namespace
}  // namespace jumplab
