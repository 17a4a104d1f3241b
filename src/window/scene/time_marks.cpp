#include "window/scene/looks.h"
#include "window/scene/overlay/overlay.h"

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

}  // namespace jumplab
