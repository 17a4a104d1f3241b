#include "window/scene/comparison_look.h"

namespace jumplab {

void draw_arcs(Canvas& canvas, const Moment& moment, const Arcs& arcs) {
  // They start from the last tick, and the player is drawn a little before it.
  const Vec2 shift = moment.player_position() - moment.player().position;
  const auto draw = [&](std::vector<Vec2> arc, Colour colour) {
    if (arc.size() < 2) return;
    for (Vec2& point : arc) point += shift;
    canvas.dot(arc.back(), 3, {palette::none, colour, 1.5});
    canvas.outline(std::move(arc), false, colour, 1.25);
  };
  draw(arcs.tapped, palette::player.faded(0.22));
  draw(arcs.full, palette::player.faded(0.38));
}

void draw_ghost(Canvas& canvas, const Moment& moment, const Ghost& ghost, std::string_view name) {
  for (const Vec2 point : ghost.flight()) {
    canvas.dot(point, 1.8, {palette::none, palette::ghost.faded(0.8)});
  }
  if (!ghost.player().alive()) return;
  const Box box = ghost.box(moment.share);
  canvas.box(box, {palette::ghost.faded(0.25), palette::ghost, 1.5}, moment.sized(6));
  canvas.text(std::string(name), box.centre(), anchor::centre, {Font::bold, 13, palette::ghost});
}

}  // namespace jumplab
