#include <cmath>

#include "window/scene/scenery/colours.h"
#include "window/scene/scenery/scenery.h"

namespace jumplab {
namespace {

// A plane behind the level. Its own units are thirtieths of the view's height, from the view's
// corner.
class Plane {
 public:
  // At a `nearness` of 1 it would move with the level, and at 0 it stands still.
  Plane(const Canvas& canvas, const Level& level, double nearness)
      : view_(canvas.visible()),
        unit_(view_.height() / 30),
        scroll_(Vec2{view_.left, std::min(view_.bottom - level.size.y, 0.0) /
                                     std::max(level.size.y / (6 * view_.height()), 1.0)} *
                (nearness / unit_)) {}

  Box visible() const { return Box::between(scroll_, scroll_ + view_.size() / unit_); }
  Vec2 place(Vec2 point) const { return view_.top_left() + (point - scroll_) * unit_; }
  double sized(double units) const { return units * unit_; }

 private:
  Box view_;
  double unit_;
  Vec2 scroll_;
};

void draw_sky(Canvas& canvas, const SceneryColours& colours) {
  const Box view = canvas.visible();
  const double horizon = blend(view.top, view.bottom, 0.68);
  canvas.gradient(
      {view.top_left(), {view.right, view.top}, {view.right, horizon}, {view.left, horizon}},
      colours.sky_top, colours.sky_low);
  canvas.box({view.left, horizon, view.right, view.bottom}, {colours.sky_low});
}

void draw_orb(Canvas& canvas, Vec2 share_of_view, double share_of_height, Colour colour) {
  const Box view = canvas.visible();
  const Vec2 centre =
      view.top_left() + Vec2{view.width() * share_of_view.x, view.height() * share_of_view.y};
  for (const double halo : {2.0, 1.6, 1.25}) {
    canvas.circle({centre, view.height() * share_of_height * halo}, {colour.faded(0.06)});
  }
  canvas.circle({centre, view.height() * share_of_height}, {colour});
}

void draw_stars(Canvas& canvas, const Moment& moment, double lowest) {
  const Plane plane(canvas, moment.level(), 0.01);
  for_each_cell(plane.visible(), {3, 3}, [&](Vec2 corner, Random& random) {
    const Vec2 star = corner + Vec2{random.between(0, 3), random.between(0, 3)};
    const double brightness = random.fraction() * (1 - (star.y - plane.visible().top) / lowest);
    if (brightness > 0.1) {
      canvas.dot(plane.place(star), 0.7 + brightness, {palette::text.faded(brightness)});
    }
  });
}

void draw_clouds(Canvas& canvas, const Moment& moment, Colour colour) {
  const Plane plane(canvas, moment.level(), 0.06);
  for_each_cell({plane.visible().left - 26, 1, plane.visible().right, 11}, {13, 6},
                [&](Vec2 corner, Random& random) {
                  if (random.fraction() < 0.35) return;
                  Vec2 at = corner + Vec2{random.between(0, 8), random.between(2, 6)};
                  for (int layer = 0; layer < 2; ++layer) {
                    const Vec2 size{random.between(5, 10), 0.9};
                    canvas.box(Box::between(plane.place(at), plane.place(at + size)), {colour},
                               plane.sized(0.45));
                    at += {random.between(-3, 3), size.y};
                  }
                });
}

// Hills are sums of sines, and mountains of zigzags. From -1 to 1.
double ridge_height(double x, bool jagged) {
  const auto wave = [&](double turns) {
    return jagged ? 4 * std::abs(turns - std::round(turns)) - 1 : std::sin(6.283 * turns);
  };
  return 0.55 * wave(x / 24) + 0.3 * wave(x / 38 + 0.5) + (jagged ? 0.15 : 0.08) * wave(x / 10);
}

void draw_ridge(Canvas& canvas, const Moment& moment, std::size_t layer) {
  const bool jagged = moment.level().scenery != Scenery::meadow;
  const Colour colour = colours_of(moment.level()).ridges.at(layer);
  const auto depth = static_cast<double>(layer);
  const Plane plane(canvas, moment.level(), 0.05 + 0.06 * depth * (1 + depth / 2));
  const auto crest = [&](double x) {
    return Vec2{x, 15.5 + 3.2 * depth - (jagged ? 5 : 2.6) * ridge_height(x + 47 * depth, jagged)};
  };
  const double foot = canvas.visible().bottom;
  std::vector<Vec2> outline;
  for_each_cell({plane.visible().left - 1, 0, plane.visible().right + 1, 0}, {1, 1},
                [&](Vec2 corner, Random& random) {
                  const Vec2 left = plane.place(crest(corner.x));
                  const Vec2 right = plane.place(crest(corner.x + 1));
                  outline.push_back(left);
                  if (std::min(left.y, right.y) < foot) {
                    canvas.gradient({left, right, {right.x, foot}, {left.x, foot}}, colour, colour);
                  }
                  if (layer == 0 || random.fraction() > 0.3 || (jagged && layer == 1)) return;
                  const double height = plane.sized(random.between(0.9, 1.5) * (1 + depth) / 2);
                  canvas.polygon({left - Vec2{0, height}, left + Vec2{0.4, 0.4} * height,
                                  left + Vec2{-0.4, 0.4} * height},
                                 colour);
                });
  canvas.outline(std::move(outline), false, colour, 1.5);  // It smooths the edge.
}

void draw_snowfall(Canvas& canvas, const Moment& moment) {
  const Plane plane(canvas, moment.level(), 0.7);
  const Vec2 fallen = moment.look.reduced_motion ? Vec2{} : Vec2{-0.8, 1.9} * moment.time();
  for_each_cell(plane.visible().moved(Vec2{} - fallen), {4, 4}, [&](Vec2 corner, Random& random) {
    const Vec2 flake = corner + fallen + Vec2{random.between(0, 4), random.between(0, 4)};
    canvas.dot(plane.place(flake), random.between(1, 2.2), {palette::text.faded(0.35)});
  });
}

}  // namespace

void draw_distance(Canvas& canvas, const Moment& moment) {
  const Scenery scenery = moment.level().scenery;
  const SceneryColours& colours = colours_of(moment.level());
  draw_sky(canvas, colours);
  if (scenery == Scenery::meadow) {
    draw_stars(canvas, moment, 8);
    draw_orb(canvas, {0.7, 0.45}, 0.075, {0xffe2a8});
    draw_clouds(canvas, moment, {0xffd0bd, 0.16F});
  } else if (scenery == Scenery::summit) {
    draw_stars(canvas, moment, 26);
    draw_orb(canvas, {0.22, 0.2}, 0.04, {0xc5d8f0});
  }
  for (std::size_t layer = 0; layer < colours.ridges.size(); ++layer) {
    draw_ridge(canvas, moment, layer);
  }
  if (scenery == Scenery::summit) draw_snowfall(canvas, moment);
}

}  // namespace jumplab
