#include "window/scene/play_scene.h"

#include <fmt/format.h>

#include "window/scene/effects.h"
#include "window/scene/hud.h"
#include "window/scene/looks.h"

namespace jumplab {
namespace {

constexpr double card_width = 500;
constexpr double card_margin = 26;
constexpr double fact_height = 25;
constexpr double item_height = 36;
constexpr double footnote_height = 62;

double heading_height(const Card& card) {
  return card.subtitle.empty() ? 74 : 98;
}

double items_top(const Card& card) {
  return heading_height(card) + static_cast<double>(card.facts.size()) * fact_height +
         (card.facts.empty() ? 0 : 12);
}

void draw_card_row(Canvas& screen, const Card::Row& row, const Box& box, const TextStyle& label,
                   const TextStyle& value) {
  screen.text(row.label, {box.left + 14, box.centre().y}, anchor::left, label);
  screen.text(row.value, {box.right - 14, box.centre().y}, anchor::right, value);
}

void draw_best_run(Canvas& level, const Moment& moment, const FinishedRun& best) {
  const std::optional<Vec2> place = best.place_at(moment.time());
  if (!place) return;
  const Box box = moment.stage().upright_body.moved(*place);
  level.box(box, {palette::ghost.faded(0.2), palette::ghost.faded(0.65), 1.5}, moment.sized(6));
  if (!box.meets(moment.player_box())) {
    level.tag("best", {box.centre().x, box.top - 2 * level.point()}, anchor::bottom,
              {Font::bold, 12, palette::ghost.faded(0.8)});
  }
}

void draw_close_call(Canvas& level, const Moment& moment, const Tally::CloseCall& call) {
  constexpr double seconds_shown = 1.6;
  const double share = (moment.time() - call.time) / seconds_shown;
  if (share > 1) return;
  const double opacity = 3 * (1 - share);
  level.tag(fmt::format("{} {}", assist_names.at(static_cast<std::size_t>(call.assist)),
                        call.saved ? "saved you" : "would have saved you"),
            call.at + Vec2{0, moment.stage().upright_body.bottom + moment.sized(10)}, anchor::top,
            {Font::bold, 14, (call.saved ? palette::checkpoint : palette::error).faded(opacity),
             palette::plate.faded(opacity)});
}

void draw_counters(Canvas& screen, const PlaySource& source) {
  const World& world = source.moment.world();
  const bool has_coins = !world.coins_taken.empty();
  screen.box({16, 16, has_coins ? 372.0 : 262.0, 60}, {palette::plate}, 22);
  const bool waiting = world.previous_time == 0;  // The one tick that finds the floor has run.
  screen.text(clock_text(waiting ? 0 : world.goal_time.value_or(world.time)), {36, 38},
              anchor::left, {Font::mono, 22});
  screen.text(fmt::format("Falls {}", source.shown.tally.falls), {164, 38}, anchor::left,
              {Font::bold, 17, palette::text_soft});
  if (!has_coins) return;
  screen.circle({{270, 38}, 8}, {palette::coin});
  screen.text(coins_text(world), {286, 38}, anchor::left, {Font::bold, 17, palette::coin});
}

void draw_corners(Canvas& screen, const PlaySource& source) {
  const Box area = screen.visible();
  Vec2 corner{area.right - 16, 22};
  if (source.best) {
    screen.text("Best " + clock_text(source.best->seconds), corner, {1, 0},
                {Font::bold, 17, palette::ghost, palette::plate});
    corner.y += 32;
  }
  screen.text(source.note, corner, {1, 0}, {Font::regular, 14, palette::changed, palette::plate});
  screen.text(source.hint, {area.right - 16, area.bottom - 14}, {1, 1},
              {Font::regular, 13, palette::text_soft, palette::plate});
}

void draw_title(Canvas& screen, const Moment& moment) {
  const double opacity = 2 * (1.2 - moment.time());
  if (opacity <= 0) return;
  screen.text(
      moment.level().name, {screen.visible().centre().x, 76}, anchor::top,
      {Font::bold, 40, palette::text.faded(opacity), palette::plate.faded(opacity / 2).faded(0.6)});
}

}  // namespace

Box Card::box(const Box& screen) const {
  const double height =
      items_top(*this) + static_cast<double>(items.size()) * item_height + footnote_height;
  return Box::around(screen.centre(), Vec2{card_width, height} / 2);
}

Box Card::item_box(std::size_t index, const Box& screen) const {
  const Box whole = box(screen);
  const double top = whole.top + items_top(*this) + static_cast<double>(index) * item_height;
  return {whole.left + card_margin, top, whole.right - card_margin, top + item_height};
}

void Card::draw(Canvas& screen) const {
  const Box whole = box(screen.visible());
  const double middle = whole.centre().x;
  screen.box(screen.visible(), {palette::backdrop.faded(0.5)});
  screen.box(whole, {palette::panel.faded(0.97), palette::solid_edge}, 14);
  screen.text(title, {middle, whole.top + 40}, anchor::centre, {Font::bold, 28});
  screen.text(subtitle, {middle, whole.top + 73}, anchor::centre,
              {Font::regular, 15, palette::changed});

  Box line{whole.left + card_margin, whole.top + heading_height(*this), whole.right - card_margin,
           0};
  for (const Row& fact : facts) {
    line.bottom = line.top + fact_height;
    draw_card_row(screen, fact, line, {Font::regular, 15, palette::text_soft}, {Font::bold, 15});
    line.top = line.bottom;
  }
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Box item = item_box(index, screen.visible()).grown(-2);
    const bool lit = index == selected;
    screen.box(item, {lit ? palette::accent : palette::control}, 7);
    draw_card_row(screen, items[index], item,
                  {lit ? Font::bold : Font::regular, 16, lit ? palette::backdrop : palette::text},
                  {Font::bold, 15, lit ? palette::backdrop : palette::text_soft});
  }
  screen.text(
      footnote, {middle, whole.bottom - footnote_height / 2}, anchor::centre,
      {.size = 13, .colour = palette::text_soft, .wrap_width = card_width - 2 * card_margin});
}

void build_play_scene(Scene& scene, const PlaySource& source, const Viewport& viewport,
                      const Projection& projection) {
  const Moment& moment = source.moment;
  scene.start(viewport.area);
  Canvas level(scene, projection, viewport.ui_scale);
  draw_level(level, moment);
  draw_balls(level, moment);
  if (source.best) draw_best_run(level, moment, *source.best);
  draw_player_with_effects(level, moment, source.shown.past);
  if (source.shown.tally.latest) draw_close_call(level, moment, *source.shown.tally.latest);

  Canvas screen = level.in_points();
  draw_counters(screen, source);
  draw_corners(screen, source);
  source.card ? source.card->draw(screen) : draw_title(screen, moment);
}

std::string clock_text(double seconds) {
  const auto hundredths = std::llround(seconds * 100);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace jumplab
