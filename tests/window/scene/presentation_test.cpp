#include <gtest/gtest.h>

#include "support/rig.h"
#include "window/scene/camera.h"
#include "window/scene/effects.h"

namespace jumplab {
namespace {

struct Filmed {
  explicit Filmed(const Tuning& tuning = {}) : rig(flat_level(), tuning) {
    focus = follow_camera.update(moment(), half_view, std::nullopt);
  }

  Moment moment() { return {rig.simulation(), 1, look.in_effect()}; }
  void hold(std::string_view buttons, int ticks, int frames_a_tick = 1) {
    for (int tick = 0; tick < ticks; ++tick) {
      past.observe(rig.hold(buttons).simulation());
      for (int frame = 0; frame < frames_a_tick; ++frame) {
        focus = follow_camera.update(moment(), half_view, 1.0 / 60 / frames_a_tick);
      }
    }
  }
  std::size_t shapes_of(void (*effect)(Canvas&, const Moment&, const RecentPast&)) {
    Scene scene{{0, 0, 2000, 2000}};
    Canvas canvas(scene, {}, 1);
    effect(canvas, moment(), past);
    return scene.shapes.size();
  }

  Rig rig;
  Presentation look;
  Vec2 half_view{450, 290};
  FollowCamera follow_camera;
  RecentPast past;
  Vec2 focus;
};

TEST(FollowCamera, StaysLevelThroughAnOrdinaryJumpUnlessToldNotTo) {
  for (const bool level : {true, false}) {
    Filmed film;
    film.look.stays_level = level;
    film.hold("", 5);
    const double before = film.focus.y;
    film.hold("jump", 25);
    EXPECT_EQ(std::abs(film.focus.y - before) < 1e-6, level);
  }
}

TEST(FollowCamera, RestsWithinItsDeadZoneAndLeadsARun) {
  Filmed film;
  film.look.look_ahead = 0;
  film.hold("right", 6);
  film.hold("", 30);
  EXPECT_NEAR(film.focus.x, 100, 1e-6);
  film.look.look_ahead = 6;
  film.hold("right", 180);
  EXPECT_GT(film.focus.x, film.rig.position().x + 64);
}

TEST(FollowCamera, IgnoresTheFrameRate) {
  Filmed slow;
  Filmed fast;
  slow.hold("right", 60);
  fast.hold("right", 60, 4);
  EXPECT_NEAR(slow.focus.x, fast.focus.x, 1);
}

TEST(Effects, ComeWithTheirMovesAndGoWithTheirSliders) {
  Filmed film(preset("all-moves"));
  film.hold("", 30);
  EXPECT_EQ(film.shapes_of(draw_dust) + film.shapes_of(draw_dash_trail), 0U);
  film.hold("jump", 43);
  EXPECT_GT(landing_squash(film.moment(), film.past), 0.1);
  film.hold("right dash", 5);
  EXPECT_GT(film.shapes_of(draw_dust), 0U);
  EXPECT_GT(film.shapes_of(draw_dash_trail), 0U);
  EXPECT_NE(shake_of(film.moment(), film.past), Vec2{});

  film.look = {.dust = 0, .dash_trail = 0, .reduced_motion = true};
  EXPECT_EQ(film.shapes_of(draw_dust) + film.shapes_of(draw_dash_trail), 0U);
  EXPECT_EQ(landing_squash(film.moment(), film.past), 0);
  EXPECT_EQ(shake_of(film.moment(), film.past), Vec2{});
}

}  // namespace

}  // namespace jumplab
