#include "window/scene/scenery/scenery.h"

#include "window/scene/looks.h"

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
  canvas.gradient(corners_of({view.left, view.top, view.right, horizon}), colours.sky_top,
                  colours.sky_low);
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

bool is_too_small_to_dress(const Canvas& canvas, const Moment& moment) {
  return moment.level().tile < 10 * canvas.point();
}

template <typename Visit>
void for_each_solid_near(const Canvas& canvas, const Moment& moment, Visit&& visit) {
  if (is_too_small_to_dress(canvas, moment)) return;
  const Box near = canvas.visible().grown(3 * moment.level().tile);
  for (const std::uint32_t solid : in_view(moment.index(ThingKind::solid), near)) {
    visit(moment.level().solids[solid].box(), near);
  }
}

// Calls `visit(point, random)` about once a tile, along each top that is open to the sky.
template <typename Visit>
void for_each_spot_on_top(const Canvas& canvas, const Moment& moment, Visit&& visit) {
  const double tile = moment.level().tile;
  for_each_solid_near(canvas, moment, [&](const Box& box, const Box& near) {
    for (const Range& open : open_top_of(box, *moment.stage().terrain, near)) {
      for_each_cell(Box{open.min, box.top, open.max, box.top}.cut_to(near), {tile, tile},
                    [&](Vec2 corner, Random& random) {
                      const double x = corner.x + random.between(0, tile);
                      if (x > open.min + tile / 3 && x < open.max - tile / 3) {
                        visit(Vec2{x, box.top}, random);
                      }
                    });
    }
  });
}

bool is_clear(const Box& box, const Terrain& terrain) {
  return std::ranges::none_of(values_of<ThingKind>, [&](ThingKind kind) {
    return kind != ThingKind::mover && kind != ThingKind::pit &&
           terrain.index(kind).any_meeting(box);
  });
}

// They keep clear of the outline, and most of all of the turf.
template <typename IsInside>
void draw_specks(Canvas& canvas, const Moment& moment, const Box& area, IsInside is_inside) {
  const double tile = moment.level().tile;
  for_each_cell(
      area.cut_to(canvas.visible()), Vec2{1.1, 0.8} * tile, [&](Vec2 corner, Random& random) {
        const Vec2 at = corner + Vec2{random.between(0, 0.6), random.between(0, 0.5)} * tile;
        const Vec2 end = at + Vec2{random.between(0.2, 0.5), random.between(0.12, 0.22)} * tile;
        const Box room = Box::between(at, end).grown(tile / 10).swept({0, -0.3 * tile});
        if (random.fraction() < 0.55 && std::ranges::all_of(corners_of(room), is_inside)) {
          canvas.box(Box::between(at, end), {colours_of(moment.level()).speck}, tile / 12);
        }
      });
}

void draw_tree(Canvas& canvas, Vec2 foot, double height, const Level& level) {
  const SceneryColours& colours = colours_of(level);
  canvas.box(Box::between(foot - Vec2{0.04, 0.5} * height, foot + Vec2{0.04 * height, 0}),
             {colours.speck});
  if (level.scenery == Scenery::meadow) {
    for (const Vec2 lobe : {Vec2{-0.17, 0.58}, Vec2{0.17, 0.6}, Vec2{0, 0.78}}) {
      canvas.circle({foot - lobe * height, 0.22 * height}, {colours.plant});
    }
    return canvas.circle({foot - Vec2{-0.05, 0.82} * height, 0.13 * height},
                         {colours.solid_edge.faded(0.3)});
  }
  for (const double tier : {0.0, 0.2, 0.4}) {
    const Vec2 tip = foot - Vec2{0, 0.6 + tier} * height;
    const Vec2 spread = Vec2{0.28 - 0.25 * tier, 0.42 - 0.2 * tier} * height;
    canvas.polygon({tip, tip + spread, tip + Vec2{-spread.x, spread.y}}, colours.plant);
    if (tier == 0.4) {
      canvas.polygon({tip, tip + spread * 0.45, tip + Vec2{-spread.x, spread.y} * 0.45},
                     colours.solid_edge.faded(0.8));
    }
  }
}

void draw_tuft(Canvas& canvas, Vec2 foot, Random& random, const Moment& moment) {
  const Colour grass = colours_of(moment.level()).solid_edge;
  for (const double lean : {-1.0, 0.0, 1.0}) {
    const Vec2 root = foot + Vec2{moment.sized(3 * lean), 0};
    const Vec2 half{moment.sized(1.6), 0};
    canvas.polygon(
        {root + Vec2{2 * lean, -random.between(4, 9)} * moment.sized(1), root + half, root - half},
        grass);
  }
  if (random.fraction() < 0.3) {
    canvas.circle({foot - Vec2{0, moment.sized(10)}, moment.sized(2.2)}, {Colour{0xfde7f3}});
  }
}

void draw_torch(Canvas& canvas, Vec2 at, double flicker, const Moment& moment) {
  constexpr Colour flame{0xffb347};
  for (const double reach : {78.0, 56.0, 37.0, 20.0}) {
    canvas.circle({at, moment.sized(reach + 2 * flicker)}, {flame.faded(0.045)});
  }
  canvas.box(Box::around(at + Vec2{0, moment.sized(7)}, Vec2{2, 5} * moment.sized(1)),
             {colours_of(moment.level()).plank});
  canvas.circle({at, moment.sized(4.5 + flicker / 2)}, {flame});
  canvas.circle({at + Vec2{0, moment.sized(1)}, moment.sized(2.2)}, {Colour{0xfff3c4}});
}

// A wall seen from above shows its near face.
void draw_wall_face(Canvas& canvas, const Box& box, const Box& near, const Moment& moment) {
  const double tile = moment.level().tile;
  const Box face{box.left, std::max(box.bottom - tile / 2, box.top), box.right, box.bottom};
  if (!face.meets(near)) return;
  for_each_piece(face, Axis::x, tile, near, [&](const Box& block) {
    const Vec2 below{block.centre().x, box.bottom + tile / 8};
    if (moment.index(ThingKind::solid).any_meeting(Box::around(below, {}))) return;
    canvas.box(block.grown(-std::min(moment.sized(1), block.height() / 4)),
               {colours_of(moment.level()).solid_edge}, moment.sized(2));
    const bool lit = moment.level().scenery == Scenery::dungeon &&
                     std::fmod(std::floor(block.centre().x / tile), 8) == 4;
    const double flicker =
        moment.look.reduced_motion ? 0 : std::sin(9 * moment.time() + block.left);
    if (lit) draw_torch(canvas, {block.centre().x, block.top}, flicker, moment);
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

void draw_paving(Canvas& canvas, const Moment& moment) {
  if (is_too_small_to_dress(canvas, moment)) return;
  const double tile = moment.level().tile;
  const SceneryColours& colours = colours_of(moment.level());
  const Box room = moment.level().bounds();
  for_each_cell(room.cut_to(canvas.visible()), {tile, tile}, [&](Vec2 corner, Random& random) {
    const Box stone =
        Box::between(corner, corner + Vec2{tile, tile}).grown(-tile / 32).cut_to(room);
    canvas.box(stone, {palette::text.faded(random.between(0.015, 0.06))});
    if (random.fraction() > 0.06) return;
    for (int tuft = 0; tuft < 3; ++tuft) {
      canvas.circle({stone.top_left() + Vec2{random.between(0, 0.4), random.between(0, 0.3)} * tile,
                     random.between(0.05, 0.12) * tile},
                    {colours.plant});
    }
  });
}

void draw_wall_shadows(Canvas& canvas, const Moment& moment) {
  for_each_solid_near(canvas, moment, [&](const Box& box, const Box& near) {
    const Box shade =
        Box{box.left, box.bottom, box.right, box.bottom + moment.sized(14)}.cut_to(near);
    canvas.gradient(corners_of(shade), palette::shadow, palette::none);
  });
}

void draw_plants(Canvas& canvas, const Moment& moment) {
  const Level& level = moment.level();
  const Terrain& terrain = *moment.stage().terrain;
  if (level.view == View::top || level.scenery == Scenery::dungeon) return;
  for_each_spot_on_top(canvas, moment, [&](Vec2 foot, Random& random) {
    if (terrain.index(ThingKind::pit).any_meeting(Box::around(foot, Vec2{0.3, 0.1} * level.tile))) {
      return;
    }
    const double luck = random.fraction();
    const double height = random.between(1.7, 2.7) * level.tile;
    if (luck < 0.13 &&
        is_clear(Box::around(foot - Vec2{0, 0.51 * height}, Vec2{0.4, 0.5} * height), terrain)) {
      draw_tree(canvas, foot, height, level);
    } else if (luck < 0.6 && level.scenery == Scenery::meadow) {
      draw_tuft(canvas, foot, random, moment);
    }
  });
}

void draw_stonework(Canvas& canvas, const Moment& moment) {
  const double tile = moment.level().tile;
  const SceneryColours& colours = colours_of(moment.level());
  for_each_solid_near(canvas, moment, [&](const Box& box, const Box&) {
    draw_specks(canvas, moment, box, [&](Vec2 point) { return box.contains(point); });
  });
  for (const std::uint32_t index : in_view(moment.index(ThingKind::slope), canvas.visible())) {
    const Slope& slope = moment.level().slopes[index];
    if (slope.one_way || is_too_small_to_dress(canvas, moment)) continue;
    draw_specks(canvas, moment, bounds(slope.outline),
                [&](Vec2 point) { return encloses(slope.outline, point); });
  }
  if (moment.level().view == View::top) {
    return for_each_solid_near(canvas, moment, [&](const Box& box, const Box& near) {
      draw_wall_face(canvas, box, near, moment);
    });
  }
  for_each_spot_on_top(canvas, moment, [&](Vec2 top, Random& random) {
    const double drip = random.between(0.26, 0.4) * tile;
    canvas.box(Box::between(top - Vec2{tile / 5, 0}, top + Vec2{tile / 5, drip}),
               {colours.solid_edge}, tile / 7);
  });
}

}  // namespace jumplab
