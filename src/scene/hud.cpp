#include "scene/hud.h"

#include <fmt/core.h>

#include "scene/units_text.h"

namespace jumplab {

void draw_hud_strips(Canvas& screen) {
  const Box area = screen.visible();
  screen.box({area.left, area.top, area.right, area.top + hud_strip_height}, {palette::plate});
  screen.box({area.left, area.bottom - hud_strip_height, area.right, area.bottom},
             {palette::plate});
}

void draw_hints(Canvas& screen, const Moment& moment) {
  const bool side_view = moment.level().view == View::side;
  screen.text(fmt::format("{}  ·  H overlay  ·  Tab panels  ·  R restart  ·  F1 all keys",
                          side_view ? "Arrows run  ·  Space jumps" : "Arrows walk  ·  Space hops"),
              {14, screen.visible().bottom - hud_strip_height / 2}, anchor::left,
              {.size = 13, .colour = palette::text_dim});
}

void draw_pause_badge(Canvas& screen, const Moment& moment) {
  screen.text(fmt::format("Paused at tick {}  ·  P plays  ·  . steps", moment.world().tick),
              {screen.visible().centre().x, hud_strip_height + 10}, anchor::top,
              {Font::bold, 13, palette::changed, palette::plate});
}

void draw_player_pointer(Canvas& level, const Moment& moment) {
  const Vec2 feet = level.to_points(moment.player_position());
  if (feet.y > hud_strip_height || moment.level().view != View::side) return;
  Canvas screen = level.in_points();
  const Vec2 tip{feet.x, hud_strip_height + 6};
  screen.polygon({tip, tip + Vec2{9, 13}, tip + Vec2{-9, 13}}, palette::player);
  const double height = moment.player().respawn_point.y - moment.player_position().y;
  screen.tag(length_text(height, moment.level().tile), tip + Vec2{0, 18}, anchor::top,
             {Font::mono, 12, palette::player, palette::plate});
}

std::string_view status_text(const Simulation& simulation) {
  const Player& player = simulation.player();
  if (!player.alive()) return "fell";
  if (simulation.report().player.pit.teetering) return "teetering";
  if (player.pit.stage == PitStage::doomed) return "doomed";
  if (player.pit.stage == PitStage::slip) return "slipping";
  if (player.grounded) return player.pit.stage == PitStage::grace ? "at a pit" : "on the ground";
  if (simulation.level().view == View::top) return "hopping";
  return player.velocity.y < 0 ? "rising" : "falling";
}

}  // namespace jumplab
