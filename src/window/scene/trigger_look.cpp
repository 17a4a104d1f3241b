#include "window/scene/in_view.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

// A thin hazard points away from the solid that it is on. A thick one is a field, with no
// direction.
std::optional<Vec2> way_spikes_point(const Box& box, const Moment& moment) {
  if (moment.level().view == View::top) return std::nullopt;
  const auto is_thin = [&](Axis axis) { return box.size()[axis] <= moment.sized(24); };
  for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}}) {
    const Axis axis = way.x == 0 ? Axis::y : Axis::x;
    const Vec2 behind = box.centre() - way * (box.size()[axis] / 2 + moment.sized(1));
    if (is_thin(axis) &&
        moment.stage().terrain->index(ThingKind::solid).any_meeting(Box::around(behind, {}))) {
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
  const Colour colour = moment.player().progress.at_goal ? palette::checkpoint : palette::text;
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

}  // namespace

void draw_triggers(Canvas& canvas, const Moment& moment) {
  const Level& level = moment.level();
  const Terrain& terrain = *moment.stage().terrain;
  for (const std::uint32_t hazard : in_view(terrain.index(ThingKind::hazard), canvas.visible())) {
    draw_hazard(canvas, moment, level.hazards[hazard].box());
  }
  for (const std::uint32_t index :
       in_view(terrain.index(ThingKind::checkpoint), canvas.visible())) {
    draw_checkpoint(canvas, level.checkpoint_box(level.checkpoints[index]),
                    moment.player().progress.checkpoint == index);
  }
  for (const NamedArea& door : level.doors) {
    if (!door.rect.box().meets(canvas.visible())) continue;
    canvas.box(door.rect.box(), {palette::door.faded(0.12), palette::door.faded(0.6), 1.5},
               moment.sized(4));
  }
  if (level.goal) draw_goal(canvas, moment, level.goal->box());
  for (const std::uint32_t coin : in_view(terrain.index(ThingKind::coin), canvas.visible())) {
    if (!moment.world().coins_taken[coin]) draw_coin(canvas, level.coin_circle(level.coins[coin]));
  }
}

}  // namespace jumplab
