#include "window/scene/trace_look.h"

#include <fmt/format.h>

#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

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
