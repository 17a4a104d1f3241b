#include "window/scene/hud.h"

#include "physics/collision/queries.h"
#include "window/scene/looks.h"

namespace jumplab {

namespace {

// What does not fit is left out, from the last part but one.
void draw_bottom_line(Canvas& screen, std::string line, Colour colour) {
  constexpr double margin = 14;
  constexpr double points_a_byte = 5.5;
  constexpr std::string_view between = "  ·  ";
  while (points_a_byte * static_cast<double>(line.size()) > screen.visible().width() - 2 * margin) {
    const std::size_t last = line.rfind(between);
    if (last == line.find(between)) break;
    const std::size_t before = line.rfind(between, last - 1);
    line.erase(before, last - before);
  }
  screen.text(line, {margin, screen.visible().bottom - hud_strip_height / 2}, anchor::left,
              {.size = 13, .colour = colour});
}

}  // namespace

void draw_hud_strips(Canvas& screen) {
  const Box area = screen.visible();
  for (const double top : {area.top, area.bottom - hud_strip_height}) {
    const Box strip{area.left, top, area.right, top + hud_strip_height};
    screen.box(strip, {palette::backdrop});
    screen.keep_clear(strip);
  }
}

void draw_hints(Canvas& screen, const Moment& moment) {
  std::string hints = "{move}: walk  ·  {jump}: hop";
  if (moment.level().view == View::side) {
    hints = "{move}: run  ·  {jump}: jump";
    if (moment.stage().tuning.dash.enabled) hints += "  ·  {dash}: dash";
    if (moment.stage_at_player().tuning.run.sprint_speed > 0) hints += "  ·  {sprint}: sprint";
  }
  hints += fmt::format("  ·  {}: rewind  ·  {}: overlay  ·  F1: all keys",
                       moment.keys_of(CommandId::rewind), moment.keys_of(CommandId::overlay));
  draw_bottom_line(screen, moment.with_controls_named(hints), palette::text_dim);
}

void draw_score(Canvas& screen, const Moment& moment) {
  const World& world = moment.world();
  if (!world.coins_taken.empty()) {
    screen.tag("Coins " + coins_text(world), {screen.visible().right - 10, hud_strip_height + 10},
               {1, 0}, {Font::bold, 13, palette::coin, palette::plate});
  }
  const std::vector<std::string>& names = moment.stage().terrain->flags().names();
  Vec2 at{screen.visible().right - 10, hud_strip_height + 36};
  for (const FlagId flag : moment.player().level.flags()) {
    if (flag >= names.size() || at.y > screen.visible().centre().y) break;
    screen.tag(names[flag], at, {1, 0},
               {Font::bold, 13, colour_of_flag(flag, *moment.stage().terrain), palette::plate});
    at.y += 24;
  }
  if (world.goal_time && moment.player().progress.at_goal) {
    screen.tag(fmt::format("Goal in {:.2f} s  ·  {} restarts", *world.goal_time,
                           moment.keys_of(CommandId::restart)),
               {screen.visible().centre().x, hud_strip_height + 44}, anchor::top,
               {Font::bold, 18, palette::checkpoint, palette::plate});
  }
}

void draw_badge(Canvas& screen, const std::string& text) {
  draw_bottom_line(screen, text, palette::changed);
}

void draw_player_pointer(Canvas& level, const Moment& moment) {
  const Vec2 feet = level.to_points(moment.player_position());
  if (feet.y > hud_strip_height || moment.level().view != View::side) return;
  Canvas screen = level.in_points();
  const Vec2 tip{feet.x, hud_strip_height + 6};
  screen.polygon({tip, tip + Vec2{9, 13}, tip + Vec2{-9, 13}}, palette::player);
  const double height = moment.player().progress.respawn_point.y - moment.player_position().y;
  screen.tag(length_text(height, moment), tip + Vec2{0, 18}, anchor::top,
             {Font::mono, 12, palette::player, palette::plate});
}

std::string coins_text(const World& world) {
  return fmt::format("{} / {}",
                     std::count(world.coins_taken.begin(), world.coins_taken.end(), true),
                     world.coins_taken.size());
}

std::string_view status_text(const Simulation& simulation) {
  const Player& player = simulation.player();
  if (!player.alive()) return player.died(Death::hurt) ? "hurt" : "fell";
  if (!player.state_info().name.empty()) return player.state_info().name;
  if (player.doing.has(Event::slide)) return "sliding";
  if (player.is_crouched()) return "crouching";
  if (player.doing.has(Event::wall_climb)) return "climbing a wall";
  if (player.doing.has(Event::glide)) return "gliding";
  if (player.doing.has(Event::wall_slide)) return "sliding on a wall";
  if (simulation.report().player.pit.teetering) return "teetering";
  if (player.pit.stage == PitStage::doomed) return "doomed";
  if (player.pit.stage == PitStage::slip) return "slipping";
  if (player.grounded) return player.pit.stage == PitStage::grace ? "at a pit" : "on the ground";
  if (simulation.level().view == View::top) return "hopping";
  if (player.velocity.y < 0) return "rising";
  // A player who has just been placed finds the floor only on their first tick.
  const Box box = player.box(simulation.stage());
  return floor_under(box, simulation.around()) ? "on the ground" : "falling";
}

}  // namespace jumplab
