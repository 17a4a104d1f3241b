#include "window/scene/scene.h"

#include <gtest/gtest.h>

#include "support/rig.h"
#include "window/scene/camera.h"
#include "window/scene/hud.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

// Plays a rig, and builds scenes of it as the window would.
class Viewer {
 public:
  explicit Viewer(Rig played) : rig(std::move(played)) {}

  void hold(std::string_view buttons, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) {
      past_.observe(rig.hold(buttons).simulation());
      log_.observe(rig.simulation());
      camera.update({rig.simulation()}, viewport.frame(), rig.seconds(1));
    }
  }

  Scene scene(double share = 1) {
    Scene built;
    const Ghost ghost(rig.simulation(), {});
    const Arcs arcs = haunted ? Arcs{{rig.position(), {}}} : Arcs{};
    build_scene(built,
                {.moment = {rig.simulation(), share},
                 .past = past_,
                 .overlay = overlay,
                 .log = &log_,
                 .arcs = arcs,
                 .ghost = haunted ? &ghost : nullptr},
                viewport, camera.projection());
    return built;
  }

  Box player_on_screen() const { return camera.projection().to_screen(rig.box()); }

  Rig rig;
  Camera camera;
  OverlaySettings overlay;
  bool haunted = false;
  Viewport viewport{{0, 40, 1000, 800}};

 private:
  RecentPast past_;
  EventLog log_;
};

std::vector<Box> boxes_painted(const Scene& scene, Colour Paint::*part, Colour colour) {
  std::vector<Box> boxes;
  for (const Shape& shape : scene.shapes) {
    const auto* box = std::get_if<BoxShape>(&shape);
    if (box != nullptr && box->paint.*part == colour) boxes.push_back(box->box);
  }
  return boxes;
}

// Around the hero's body, which is the one shape of their colour that has many corners.
std::vector<Box> heroes_drawn(const Scene& scene) {
  std::vector<Box> boxes;
  for (const Shape& shape : scene.shapes) {
    const auto* body = std::get_if<PolygonShape>(&shape);
    if (body == nullptr || body->fill != palette::player || body->corners.size() < 8) continue;
    const Box box = bounds(Polygon{body->corners});
    if (box.meets(scene.area)) boxes.push_back(box);
  }
  return boxes;
}

TEST(Smear, NothingIsDrawnBetweenAFallAndItsRespawn) {
  Level level = open_room({100, 100});
  level.size = {900, 600};
  level.pits = {Rect{600, 0, 200, 600}};
  Viewer viewer{Rig(level)};
  do {
    viewer.hold("right");
  } while (!viewer.rig.just(Event::respawn));

  const Scene scene = viewer.scene(0.5);
  const Box place = viewer.player_on_screen().grown(viewer.player_on_screen().width() / 2);
  ASSERT_EQ(heroes_drawn(scene).size(), 1U);
  EXPECT_NEAR(heroes_drawn(scene).front().centre().x, place.centre().x, 1e-6);
  for (const Shape& shape : scene.shapes) {
    const auto* dot = std::get_if<CircleShape>(&shape);
    EXPECT_TRUE(dot == nullptr || place.contains(dot->circle.centre));
  }
}

TEST(Overlay, LinesUpWithTheBlendedPicture) {
  Viewer viewer{Rig(built_in_level("classic"))};
  viewer.hold("right", 20);
  const Scene scene = viewer.scene(0.25);
  const Box hitbox = boxes_painted(scene, &Paint::stroke, palette::hitbox).at(0);
  // The hero leans, and the blend is worth four times that.
  EXPECT_NEAR(hitbox.centre().x, heroes_drawn(scene).at(0).centre().x,
              0.75 * viewer.camera.projection().zoom);
  EXPECT_NEAR(viewer.player_on_screen().left - hitbox.left,
              0.75 * 250 / 60 * viewer.camera.projection().zoom, 1e-9);
}

TEST(Overlay, HasASwitchForEachLayerAndOneForAll) {
  Viewer viewer{Rig(built_in_level("lab"), preset("all-moves"))};
  viewer.hold("right dash", 2);
  viewer.hold("right tap=dash", 10);
  viewer.haunted = true;
  std::size_t shapes = viewer.scene().shapes.size();
  for (const LayerInfo& info : layers) {
    if (info.layer >= Layer::reach) continue;  // The window adds these.
    viewer.overlay.choose(info.layer, false);
    EXPECT_LT(viewer.scene().shapes.size(), shapes) << info.label;
    shapes = viewer.scene().shapes.size();
  }
  viewer.overlay = {.enabled = false};
  viewer.overlay.choose(Layer::ghost, false);  // It is part of play, so H leaves it on.
  EXPECT_EQ(viewer.scene().shapes.size(), shapes);
}

TEST(Camera, FitsASmallLevelAndEasesOutForAHighJump) {
  Viewer viewer{Rig(built_in_level("classic"), tuned("jump.speed=1500"))};
  viewer.hold("");
  const Box fitted = viewer.camera.projection().to_screen(viewer.rig.simulation().level().bounds());
  EXPECT_NEAR(fitted.width(), viewer.viewport.frame().width(), 1e-9);
  for (int tick = 0; tick < 100; ++tick) {
    viewer.hold("jump");
    ASSERT_GT(viewer.player_on_screen().top, viewer.viewport.area.top) << tick;
  }
  viewer.hold("", 300);
  EXPECT_NEAR(viewer.camera.projection().zoom, fitted.width() / 720, 1e-3);
}

TEST(Camera, LeavesAnArrowForAPlayerOutOfSight) {
  Viewer viewer{Rig(built_in_level("classic"), tuned("jump.speed=4000"))};
  viewer.hold("");
  viewer.hold("jump", 100);
  const Scene scene = viewer.scene();
  EXPECT_TRUE(heroes_drawn(scene).empty());
  EXPECT_TRUE(std::ranges::any_of(scene.shapes, [](const Shape& shape) {
    const auto* arrow = std::get_if<PolygonShape>(&shape);
    return arrow != nullptr && arrow->fill == palette::player && arrow->corners.size() < 8;
  }));
}

TEST(Camera, FollowsThePlayerOnALargeLevel) {
  Viewer viewer{Rig(flat_level(), tuned("run.speed=3000"))};
  for (int tick = 0; tick < 200; ++tick) {
    viewer.hold("right");
    ASSERT_TRUE(viewer.viewport.area.contains(viewer.player_on_screen().centre())) << tick;
  }
  EXPECT_GT(viewer.player_on_screen().width(), 20);
}

TEST(Scene, HoldsOnlyWhatIsInView) {
  Level level = flat_level();
  for (int box = 0; box < 10'000; ++box) level.solids.push_back({2000 + box * 0.1, 0, 1, 1});
  Viewer viewer{Rig(level)};
  viewer.hold("");
  EXPECT_EQ(heroes_drawn(viewer.scene()).size(), 1U);
  EXPECT_LT(viewer.scene().shapes.size(), 200U);
}

TEST(Strips, CoverExactlyAConcavePolygon) {
  double area = 0;
  for (const Strip& strip : cut_into_strips({{0, 0}, {10, 0}, {4, 5}, {10, 10}, {0, 10}})) {
    const double sides =
        strip.bottom_left.y - strip.top_left.y + strip.bottom_right.y - strip.top_right.y;
    area += sides / 2 * (strip.top_right.x - strip.top_left.x);
  }
  EXPECT_DOUBLE_EQ(area, 100 - 30);
}

TEST(APlayerWhoWasJustPlaced, ReadsAsFallingOnlyInTheAir) {
  Simulation simulation = Rig(flat_level()).simulation();
  EXPECT_EQ(status_text(simulation), "on the ground");
  simulation.apply(PlacePlayer{{100, 300}});
  EXPECT_EQ(status_text(simulation), "falling");
}

}  // namespace
}  // namespace jumplab
