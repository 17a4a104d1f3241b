#include <cmath>
#include <numbers>

#include "files/maps/evidence.h"
#include "window/scene/looks.h"
#include "window/scene/scenery/scenery.h"

// The things that come and go, and the movers that hurt.

namespace jumplab {
namespace {

void draw_saw(Canvas& canvas, const Moment& moment, const Box& box) {
  constexpr int teeth = 8;
  const double turn = moment.look.reduced_motion ? 0 : moment.time() * 0.7;
  const auto rim = [&](double tooth, double share) {
    const double angle = 2 * std::numbers::pi * (turn + tooth / teeth);
    return box.centre() +
           Vec2{std::cos(angle) * box.width(), std::sin(angle) * box.height()} * share;
  };
  for (int tooth = 0; tooth < teeth; ++tooth) {
    canvas.polygon({box.centre(), rim(tooth, 0.4), rim(tooth + 0.15, 0.58), rim(tooth + 1, 0.4)},
                   palette::hazard);
  }
  canvas.circle({box.centre(), std::min(box.width(), box.height()) / 7}, {palette::backdrop});
}

// It has a face, so that it is told from a saw by more than its colour.
void draw_walker(Canvas& canvas, const Box& box, double heading) {
  const double unit = std::min(box.width(), box.height()) / 8;
  canvas.box(box, {palette::enemy}, 3 * unit);
  canvas.box({box.left, box.bottom - 3 * unit, box.right, box.bottom}, {palette::enemy}, unit);
  for (const double side : {-1.0, 1.0}) {
    const Vec2 eye = box.centre() + Vec2{1.6 * side + 0.7 * heading, -0.3} * unit;
    canvas.circle({eye, 1.1 * unit}, {palette::text});
    canvas.circle({eye + Vec2{0.4 * heading * unit, 0}, 0.55 * unit}, {palette::backdrop});
    canvas.line(eye + Vec2{1.2 * side, -1.9} * unit, eye + Vec2{-side, -1.1} * unit,
                palette::backdrop, 1.5);
  }
}

void draw_flag_name(Canvas& canvas, const Moment& moment, FlagId flag, Vec2 at) {
  if (flag == no_flag || moment.level().tile < 14 * canvas.point()) return;
  canvas.tag(moment.stage().terrain->flags().names()[flag], at, anchor::bottom,
             {Font::bold, 11, colour_of_flag(flag, *moment.stage().terrain), palette::plate});
}

void draw_cracks(Canvas& canvas, const Moment& moment, const Box& box, bool crosswise) {
  for_each_piece(box, Axis::y, moment.level().tile, canvas.visible(), [&](const Box& row) {
    for_each_piece(row, Axis::x, moment.level().tile, canvas.visible(), [&](const Box& piece) {
      const auto at = [&](double x, double y) {
        return piece.top_left() + Vec2{x * piece.width(), y * piece.height()};
      };
      const Colour dark = palette::backdrop.faded(0.7);
      canvas.outline({at(0.55, 0), at(0.4, 0.35), at(0.6, 0.6), at(0.45, 1)}, false, dark, 1.3);
      if (!crosswise) return;
      canvas.outline({at(0, 0.45), at(0.4, 0.35), at(0.6, 0.6), at(1, 0.5)}, false, dark, 1.3);
    });
  });
}

void draw_bars(Canvas& canvas, const Moment& moment, const Box& box, Colour colour) {
  const Axis along_it = box.width() > box.height() ? Axis::x : Axis::y;
  canvas.box(box, {colour.faded(0.22), colour, 1.5});
  for_each_piece(box, along_it, std::max(moment.sized(10), 4 * canvas.point()), canvas.visible(),
                 [&](const Box& bar) { canvas.box(bar, {.stroke = colour.faded(0.6)}); });
}

void draw_block_of_level(Canvas& canvas, const Moment& moment, std::uint32_t index) {
  const Terrain& terrain = *moment.stage().terrain;
  const Block& block = moment.level().blocks[index];
  const LevelState& state = moment.player().level;
  const double time = moment.world().time;
  const auto [until, after] = terrain.flags().of_block(index);
  const FlagId flag = until != no_flag ? until : after;
  Colour colour = block.kind == BlockKind::hazard ? palette::hazard : palette::block;
  if (flag != no_flag) colour = colour_of_flag(flag, *moment.stage().terrain);
  Box box = block.rect.box();
  if (!state.has_block(index, terrain, time)) return canvas.box(box, {.stroke = colour.faded(0.3)});
  if (block.kind == BlockKind::hazard) return draw_hazard(canvas, moment, box);

  if (state.goes_at(ThingKind::block, index, block.returns, time)) {
    colour = colour.faded(0.65);
    const double shake = moment.look.reduced_motion ? 0 : std::sin(moment.time() * 70);
    box = box.moved({moment.sized(shake), 0});
  }
  if (block.kind == BlockKind::one_way && moment.level().view == View::side) {
    box.bottom = std::min(box.bottom, box.top + moment.sized(8));
  }
  if (flag != no_flag) return draw_bars(canvas, moment, box, colour);
  canvas.box(box, {colour.faded(0.75), colour}, moment.sized(2));
  if (block.crumble || block.breaks != Breaking::never) {
    draw_cracks(canvas, moment, box, block.breaks != Breaking::never);
  }
}

void draw_key(Canvas& canvas, const Box& box, Colour colour) {
  const double unit = std::min(box.width(), box.height()) / 8;
  const auto at = [&](double x, double y) { return box.centre() + Vec2{x, y} * unit; };
  canvas.circle({at(-2.2, 0), 2 * unit}, {colour});
  canvas.circle({at(-2.2, 0), 0.8 * unit}, {palette::backdrop});
  canvas.box(Box::between(at(-0.5, -0.6), at(4, 0.6)), {colour});
  canvas.box(Box::between(at(1.4, 0), at(2.3, 2)), {colour});
  canvas.box(Box::between(at(3.1, 0), at(4, 2.4)), {colour});
}

void draw_pickup(Canvas& canvas, const Moment& moment, std::uint32_t index) {
  const Terrain& terrain = *moment.stage().terrain;
  const Pickup& pickup = moment.level().pickups[index];
  const FlagId flag = terrain.flags().of_pickup(index);
  const Box box = pickup.rect.box();
  const Vec2 centre = box.centre();
  const double radius = std::min(box.width(), box.height()) / 2;
  const Colour colour =
      flag == no_flag ? palette::crystal : colour_of_flag(flag, *moment.stage().terrain);
  std::vector<Vec2> diamond{centre - Vec2{0, radius}, centre + Vec2{0.75 * radius, 0},
                            centre + Vec2{0, radius}, centre - Vec2{0.75 * radius, 0}};
  if (!moment.player().level.has_pickup(index, terrain, moment.world().time)) {
    if (pickup.refill) canvas.outline(std::move(diamond), true, colour.faded(0.4), 1);
    return;
  }
  canvas.circle({centre, 1.35 * radius}, {colour.faded(0.12)});
  if (pickup.refill || flag == no_flag) return canvas.polygon(std::move(diamond), colour);
  draw_flag_name(canvas, moment, flag, {centre.x, box.top - 0.5 * radius});
  if (pickup.set.empty()) return draw_key(canvas, box, colour);
  canvas.circle({centre, radius}, {colour});
  for (const double y : {-0.15, 0.35}) {
    canvas.outline({centre + Vec2{-0.45, y + 0.15} * radius, centre + Vec2{0, y - 0.3} * radius,
                    centre + Vec2{0.45, y + 0.15} * radius},
                   false, palette::backdrop, 1.8);
  }
}

}  // namespace

Colour colour_of_flag(FlagId flag, const Terrain& terrain) {
  static const auto named =
      std::to_array<std::pair<std::string_view, Colour>>({{" red ", {0xf87171}},
                                                          {" green ", {0x4ade80}},
                                                          {" blue ", {0x60a5fa}},
                                                          {" yellow gold golden ", {0xfacc15}},
                                                          {" orange bronze ", {0xfb923c}},
                                                          {" purple ", {0xc084fc}},
                                                          {" pink ", {0xf9a8d4}},
                                                          {" white silver ", {0xe2e8f0}}});
  const Words words(terrain.flags().names().at(flag));
  for (const auto& [names, colour] : named) {
    if (words.any_of(names)) return colour;
  }
  return palette::flags.at(flag % palette::flags.size());
}

void draw_enemy(Canvas& canvas, const Moment& moment, const Mover& mover) {
  const Box box = moment.box_of(mover);
  if (mover.bounce == 0) return draw_saw(canvas, moment, box);
  draw_walker(canvas, box, sign(mover.box_at(moment.time() + moment.stage().dt).left - box.left));
}

void draw_blocks(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t index : boxes_in_view(ThingKind::block, moment, canvas.visible())) {
    draw_block_of_level(canvas, moment, index);
  }
}

void draw_pickups(Canvas& canvas, const Moment& moment) {
  for (const std::uint32_t index : boxes_in_view(ThingKind::pickup, moment, canvas.visible())) {
    draw_pickup(canvas, moment, index);
  }
}

}  // namespace jumplab
