#include "scene/trigger_look.h"

#include "scene/in_view.h"

namespace jumplab {
namespace {

void draw_hazard(Canvas& canvas, const Moment& moment, const Box& box) {
  const double spike = moment.sized(16);
  const bool is_field = moment.level().view == View::top || box.height() > 1.5 * spike;
  if (is_field) {
    canvas.box(box, {.fill = palette::hazard.faded(0.14), .stroke = palette::hazard.faded(0.5)});
  }
  for_each_piece(box, Axis::y, spike, canvas.visible(), [&](const Box& row) {
    for_each_piece(row, Axis::x, spike, canvas.visible(), [&](const Box& piece) {
      const Box cell = is_field ? Box::around(piece.centre(), piece.size() * 0.32) : piece;
      canvas.polygon({{cell.centre().x, cell.top}, cell.bottom_right(), {cell.left, cell.bottom}},
                     palette::hazard);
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
  canvas.line(foot, tip, palette::text_dim, 2);
  if (active) {
    canvas.polygon(std::move(cloth), palette::checkpoint);
  } else {
    canvas.outline(std::move(cloth), true, palette::text_dim, 1.5);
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
  canvas.circle(circle, {palette::coin});
  canvas.box(Box::around(circle.centre, Vec2{0.15, 0.5} * circle.radius),
             {palette::backdrop.faded(0.45)}, 0.15 * circle.radius);
}

}  // namespace

void draw_triggers(Canvas& canvas, const Moment& moment) {
  const Level& level = moment.level();
  const Terrain& terrain = *moment.stage().terrain;
  for (const std::uint32_t hazard : in_view(terrain.hazards(), canvas.visible())) {
    draw_hazard(canvas, moment, level.hazards[hazard].box());
  }
  for (const std::uint32_t index : in_view(terrain.checkpoints(), canvas.visible())) {
    draw_checkpoint(canvas, level.checkpoint_box(level.checkpoints[index]),
                    moment.player().progress.checkpoint == index);
  }
  if (level.goal) draw_goal(canvas, moment, level.goal->box());
  for (const std::uint32_t coin : in_view(terrain.coins(), canvas.visible())) {
    if (!moment.world().coins_taken[coin]) draw_coin(canvas, level.coin_circle(level.coins[coin]));
  }
}

}  // namespace jumplab
