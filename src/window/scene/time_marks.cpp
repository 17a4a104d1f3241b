#include <fmt/format.h>

#include "window/scene/looks.h"
#include "window/scene/overlay.h"

namespace jumplab {
namespace {

void draw_cross(Canvas& canvas, Vec2 at, Colour colour) {
  const double arm = 5 * canvas.point();
  canvas.line(at - Vec2{arm, arm}, at + Vec2{arm, arm}, colour, 2);
  canvas.line(at - Vec2{arm, -arm}, at + Vec2{arm, -arm}, colour, 2);
}

void draw_path_event(Canvas& canvas, const PathPoint& point) {
  if (point.events.has(Event::land)) canvas.dot(point.position, 4.5, {palette::future});
  if (point.events.has_any_jump() || point.events.has(Event::hop)) {
    canvas.dot(point.position, 4.5, {palette::background, palette::future, 1.5});
  }
  for (const Event end : {Event::fell, Event::hurt, Event::crushed, Event::goal}) {
    if (!point.events.has(end)) continue;
    draw_cross(canvas, point.position, palette::future);
    canvas.tag(std::string(name_of(end)), point.position + Vec2{10 * canvas.point(), 0},
               anchor::left, overlay_tag_in(palette::future));
  }
}

// A long path crosses itself too often to be read.
void draw_path_near(Canvas& canvas, std::span<const Vec2> path, TickNumber tick, Colour colour,
                    double width) {
  constexpr TickNumber reach = 180;
  const TickNumber middle = std::clamp<TickNumber>(tick, 0, std::ssize(path));
  const TickNumber first = std::max<TickNumber>(middle - reach, 0);
  const TickNumber last = std::min<TickNumber>(middle + reach, std::ssize(path));
  for (TickNumber at = first + 1; at < last; ++at) {
    canvas.line(path[static_cast<std::size_t>(at - 1)], path[static_cast<std::size_t>(at)], colour,
                width);
  }
}

}  // namespace

void draw_reasons(Canvas& canvas, const Moment& moment, const EventLog& log) {
  constexpr double seconds_shown = 2.5;
  constexpr int most_shown = 3;
  const Ticks span = moment.stage().ticks(seconds_shown);
  const TickNumber now = moment.world().tick;
  // It shows from the tick before the press, which is where the log seeks to.
  const auto entries = log.between(now - span, now + 1);

  int shown = 0;
  for (auto entry = entries.rbegin(); entry != entries.rend() && shown < most_shown; ++entry) {
    if (!entry->explains_a_press()) continue;
    const double opacity = 4 * (1 - static_cast<double>(now - entry->tick) / span);
    const Colour colour =
        (entry->kind == MarkKind::refusal ? palette::error : palette::checkpoint).faded(opacity);
    const Vec2 at{entry->at.x, entry->at.y + moment.stage().upright_body.top - 26 * canvas.point()};
    canvas.line(entry->at, at, colour.faded(0.5), 1);
    canvas.dot(entry->at, 3, {colour});
    canvas.tag(entry->text_scaled(moment.shown_pixels), at, anchor::bottom,
               {Font::bold, 12, colour, palette::plate.faded(opacity)});
    ++shown;
  }
}

void draw_future(Canvas& canvas, const Moment& moment, const FuturePath& future) {
  for (const Vec2 point : future.played) canvas.dot(point, 1.6, {palette::text.faded(0.6)});
  for (std::size_t index = 1; index < future.retuned.size(); ++index) {
    canvas.line(future.retuned[index - 1].position, future.retuned[index].position,
                palette::future.faded(0.9), 2);
  }
  for (const PathPoint& point : future.retuned) draw_path_event(canvas, point);
  canvas.box(moment.stage().upright_body.moved(future.retuned.back().position),
             {.stroke = palette::future.faded(0.6)}, moment.sized(6));
}

void draw_game_trace(Canvas& canvas, const TraceLook& look) {
  draw_path_near(canvas, look.game, look.tick, palette::game_trace, 3.5);
  draw_path_near(canvas, look.lab, look.tick, palette::player, 1.5);
  if (look.tick >= 1 && look.tick <= std::ssize(look.game)) {
    const Box box = look.body.moved(look.game[static_cast<std::size_t>(look.tick - 1)]);
    canvas.box(box, {palette::game_trace.faded(0.15), palette::game_trace, 1.5});
    canvas.tag("your game", {box.centre().x, box.top - 4 * canvas.point()}, anchor::bottom,
               overlay_tag_in(palette::game_trace));
  }
  if (!look.parting) return;
  const Vec2 at = look.game[static_cast<std::size_t>(*look.parting - 1)];
  if (!canvas.visible().contains(at)) return;
  canvas.dot(at, 7, {palette::none, palette::error, 2});
  canvas.tag(fmt::format("parts at tick {}", *look.parting), at + Vec2{0, 10 * canvas.point()},
             anchor::top, overlay_tag_in(palette::error));
}

}  // namespace jumplab
