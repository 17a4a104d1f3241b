#include <cmath>

#include "physics/level/ready_made.h"
#include "window/scene/art_look.h"
#include "window/scene/looks.h"
#include "window/scene/scenery/scenery.h"

namespace jumplab {
namespace {

Colour colour_of(std::optional<ReadyMade> kind) {
  constexpr auto colours = std::to_array<Colour>(
      {{0xbae6fd}, {0xa16207}, {0x3b82f6}, {0xcbd5e1}, {0xfbbf24}, {0x86efac}});
  return kind ? colours.at(static_cast<std::size_t>(*kind)) : palette::ghost;
}

// Each kind has a mark of its own, so that none is told by colour alone.
void draw_mark(Canvas& canvas, std::optional<ReadyMade> kind, Vec2 at, Vec2 way, double size) {
  const Colour colour = colour_of(kind).faded(0.8);
  const Vec2 ahead = way * size;
  const Vec2 aside{-ahead.y, ahead.x};
  if (!kind) return canvas.dot(at, 1.2, {colour.faded(0.45)});
  switch (*kind) {
    case ReadyMade::ice: return canvas.line(at - ahead + aside, at + ahead - aside, colour, 1.2);
    case ReadyMade::mud: return canvas.circle({at, size * 0.7}, {.stroke = colour});
    case ReadyMade::water:
      return canvas.outline({at - ahead * 1.5, at - ahead / 2 + aside / 2,
                             at + ahead / 2 - aside / 2, at + ahead * 1.5},
                            false, colour.faded(0.7), 1.2);
    case ReadyMade::wind:
      return canvas.line(at - ahead * 2, at + ahead * 2, colour.faded(0.5), 1.2);
    case ReadyMade::belt:
      return canvas.outline({at - ahead / 2 - aside, at + ahead / 2, at - ahead / 2 + aside}, false,
                            colour, 2);
    default: return canvas.box(Box::around(at, {size, size / 2}), {colour}, size / 2);
  }
}

void draw_zone(Canvas& canvas, const Moment& moment, const Zone& zone) {
  const Box box = zone.rect.box();
  const std::optional<ReadyMade> kind = kind_of(zone, moment.level().tile);
  canvas.box(box, {colour_of(kind).faded(kind == ReadyMade::wind || !kind ? 0.07 : 0.28)});
  if (moment.level().tile < 10 * canvas.point()) return;

  // The marks drift with the flow, on a grid that has a whole number of rows and columns in the
  // zone.
  const auto fitted = [&](double side) {
    return side / std::max(std::round(side / moment.sized(28)), 1.0);
  };
  const Vec2 cell{fitted(box.width()), fitted(box.height())};
  const Vec2 origin =
      box.top_left() + (moment.look.reduced_motion ? Vec2{} : zone.flow * moment.time());
  const double size = std::min(moment.sized(4), std::min(cell.x, cell.y) * 0.35);
  const Vec2 way = zone.flow == Vec2{} ? Vec2{1, 0} : normalized(zone.flow);
  for_each_cell(
      box.cut_to(canvas.visible()).moved(Vec2{} - origin), cell, [&](Vec2 corner, Random& random) {
        const double scatter = kind == ReadyMade::belt ? 0 : 0.3;
        const Vec2 at = origin + corner + cell / 2 +
                        Vec2{random.between(-scatter, scatter), random.between(-scatter, scatter)} *
                            (std::min(cell.x, cell.y) - 2 * size);
        if (box.grown(-size).contains(at)) draw_mark(canvas, kind, at, way, size);
      });
}

// A thin hazard points away from the solid that it is on. A thick one is a field, with no
// direction.
std::optional<Vec2> way_spikes_point(const Box& box, const Moment& moment) {
  if (moment.level().view == View::top) return std::nullopt;
  const auto is_thin = [&](Axis axis) { return box.size()[axis] <= moment.sized(24); };
  for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}}) {
    const Axis axis = axis_of(way);
    const Vec2 behind = box.centre() - way * (box.size()[axis] / 2 + moment.sized(1));
    if (is_thin(axis) && moment.index(ThingKind::solid).any_meeting(Box::around(behind, {}))) {
      return way;
    }
  }
  return is_thin(Axis::y) ? std::optional(Vec2{0, -1}) : std::nullopt;
}

void draw_spike(Canvas& canvas, const Box& cell, Vec2 way) {
  const Vec2 ahead{way.x * cell.width() / 2, way.y * cell.height() / 2};
  const Vec2 aside{-way.y * cell.width() / 2, way.x * cell.height() / 2};
  canvas.polygon(
      {cell.centre() + ahead, cell.centre() - ahead + aside, cell.centre() - ahead - aside},
      palette::hazard);
}

// The flag of the checkpoint in use is raised and filled; the others hang low and hollow.
void draw_checkpoint(Canvas& canvas, const Box& box, bool active) {
  const double flag = box.width() * 0.45;
  const Vec2 foot{box.centre().x - flag / 2, box.bottom};
  const Vec2 tip{foot.x, blend(box.bottom, box.top, 0.85)};
  const Vec2 hoist = active ? tip : blend(tip, foot, 0.3);
  std::vector<Vec2> cloth{hoist, hoist + Vec2{1.2 * flag, flag / 2}, hoist + Vec2{0, flag}};
  canvas.line(foot, tip, palette::text_soft, 2);
  if (active) {
    canvas.polygon(std::move(cloth), palette::checkpoint);
  } else {
    canvas.outline(std::move(cloth), true, palette::text_soft, 1.5);
  }
}

void draw_goal(Canvas& canvas, const Moment& moment, const Box& box) {
  Colour colour = moment.player().progress.at_goal ? palette::checkpoint : palette::text;
  const Terrain& terrain = *moment.stage().terrain;
  for (const FlagId flag : terrain.flags().of_goal()) {
    if (moment.player().level.has(flag)) continue;
    colour = palette::text_dim;
    canvas.tag("needs " + terrain.flags().names()[flag], {box.centre().x, box.top}, anchor::bottom,
               {Font::bold, 11, colour_of_flag(flag, terrain), palette::plate});
  }
  canvas.box(box, {.fill = colour.faded(0.06), .stroke = colour.faded(0.7), .stroke_width = 1.5});
  const double check = std::min(box.width(), box.height()) / 4;
  const Vec2 corner = box.top_left() + Vec2{box.width() / 2 - 2 * check, 0};
  for (int row = 0; row < 3; ++row) {
    for (int column = row % 2; column < 4; column += 2) {
      const Vec2 at = corner + Vec2{check * column, check * row};
      canvas.box(Box::between(at, at + Vec2{check, check}), {colour});
    }
  }
}

void draw_coin(Canvas& canvas, const Circle& circle) {
  canvas.circle(circle, {palette::coin, palette::coin_rim, 1.5});
  canvas.box(Box::around(circle.centre, Vec2{0.15, 0.5} * circle.radius),
             {palette::backdrop.faded(0.45)}, 0.15 * circle.radius);
}

// One line a tile, so that heights and gaps can be counted.
void draw_grid(Canvas& canvas, const Box& area, double tile) {
  if (tile < 6 * canvas.point()) return;
  for (const Axis axis : {Axis::x, Axis::y}) {
    const auto first = static_cast<std::int64_t>(std::floor(area.low(axis) / tile)) + 1;
    const auto end = static_cast<std::int64_t>(std::ceil(area.high(axis) / tile));
    for (std::int64_t line = first; line < end; ++line) {
      draw_grid_line(canvas, area, axis, static_cast<double>(line) * tile, palette::grid);
    }
  }
}

void draw_ground(Canvas& canvas, const Moment& moment) {
  const Level& level = moment.level();
  Box space = level.bounds();
  if (level.view == View::side) space.top = std::min(canvas.visible().top, 0.0);
  space = space.cut_to(canvas.visible());
  const bool plain = level.scenery == Scenery::lab;
  if (!plain && level.view == View::side) return draw_distance(canvas, moment);
  canvas.box(canvas.visible(), {palette::backdrop});
  canvas.box(space, {level.view == View::top ? colours_of(level).floor : palette::background});
  plain ? draw_grid(canvas, space, level.tile) : draw_paving(canvas, moment);
}

// Signs are sized with the level, so they keep clear of what is around. Where that would be too
// small to read, they fade instead.
void draw_signs(Canvas& canvas, const Moment& moment) {
  const double fitting_size = moment.sized(12.5) / canvas.point();
  const double size = std::clamp(std::round(fitting_size), 11.0, 20.0);
  const double opacity = 3 * fitting_size / size - 1.2;
  TextStyle style{
      .size = size, .colour = palette::text_soft.faded(opacity), .wrap_width = size * 22};
  if (moment.level().scenery != Scenery::lab || moment.art != nullptr) {
    style.colour = palette::text.faded(opacity);
    style.plate = palette::plate.faded(opacity);
  }
  const Box near_view = canvas.visible().grown(style.wrap_width * canvas.point());
  for (const Sign& sign : moment.level().signs) {
    if (near_view.contains(sign.at)) {
      canvas.text(moment.with_controls_named(sign.text), sign.at, anchor::centre, style);
    }
  }
}

// Hazards, checkpoints, doors, the goal and coins.
void draw_triggers(Canvas& canvas, const Moment& moment) {
  const Level& level = moment.level();
  for (const std::uint32_t hazard : boxes_in_view(ThingKind::hazard, moment, canvas.visible())) {
    draw_hazard(canvas, moment, level.hazards[hazard].box());
  }
  for (const std::uint32_t index : boxes_in_view(ThingKind::checkpoint, moment, canvas.visible())) {
    draw_checkpoint(canvas, level.checkpoint_box(level.checkpoints[index]),
                    moment.player().progress.checkpoint == index);
  }
  for (const NamedArea& door : level.doors) {
    if (!moment.shows_boxes || !door.rect.box().meets(canvas.visible())) continue;
    canvas.box(door.rect.box(), {palette::door.faded(0.12), palette::door.faded(0.6), 1.5},
               moment.sized(4));
  }
  if (level.goal && (moment.shows_boxes || !moment.art->shows({ThingKind::goal}))) {
    draw_goal(canvas, moment, level.goal->box());
  }
  for (const std::uint32_t coin : boxes_in_view(ThingKind::coin, moment, canvas.visible())) {
    if (!moment.world().coins_taken[coin]) draw_coin(canvas, level.coin_circle(level.coins[coin]));
  }
}

}  // namespace

void draw_hazard(Canvas& canvas, const Moment& moment, const Box& box) {
  const double spike = std::max(moment.sized(16), 6 * canvas.point());
  const std::optional<Vec2> way = way_spikes_point(box, moment);
  const bool is_field = !way;
  if (is_field) {
    canvas.box(box, {.fill = palette::hazard.faded(0.14), .stroke = palette::hazard.faded(0.5)});
  }
  for_each_piece(box, Axis::y, spike, canvas.visible(), [&](const Box& row) {
    for_each_piece(row, Axis::x, spike, canvas.visible(), [&](const Box& piece) {
      const Box cell = is_field ? Box::around(piece.centre(), piece.size() * 0.32) : piece;
      draw_spike(canvas, cell, way.value_or(Vec2{0, -1}));
    });
  });
}

std::vector<std::uint32_t> boxes_in_view(ThingKind kind, const Moment& moment, const Box& view) {
  if (!moment.shows_boxes && moment.art->shows_all(kind)) return {};
  std::vector<std::uint32_t> found = in_view(moment.index(kind), view);
  std::erase_if(found, [&](std::uint32_t index) {
    return !moment.shows_boxes && moment.art->shows({kind, index});
  });
  return found;
}

void draw_level(Canvas& canvas, const Moment& moment) {
  moment.art != nullptr ? moment.art->draw(canvas, moment) : draw_ground(canvas, moment);
  Canvas things = canvas.translucent(moment.art != nullptr && moment.shows_boxes ? 0.55 : 1);
  draw_things(things, moment);
}

void draw_things(Canvas& canvas, const Moment& moment) {
  const bool side_view = moment.level().view == View::side;
  const bool dressed = moment.level().scenery != Scenery::lab && moment.art == nullptr;
  // From above, walls stand over the pits. From the side, a sinkhole is cut into the floor.
  if (!side_view) draw_pits(canvas, moment);
  if (dressed) side_view ? draw_plants(canvas, moment) : draw_wall_shadows(canvas, moment);
  if (side_view) draw_ladders(canvas, moment);
  draw_one_ways(canvas, moment);
  draw_movers(canvas, moment);
  draw_solids(canvas, moment);
  if (dressed) draw_stonework(canvas, moment);
  draw_slopes(canvas, moment);
  draw_blocks(canvas, moment);
  if (side_view) draw_pits(canvas, moment);
  for (const std::uint32_t zone : boxes_in_view(ThingKind::zone, moment, canvas.visible())) {
    draw_zone(canvas, moment, moment.level().zones[zone]);
  }
  draw_springs(canvas, moment);
  draw_triggers(canvas, moment);
  draw_pickups(canvas, moment);
  draw_signs(canvas, moment);
}

}  // namespace jumplab
