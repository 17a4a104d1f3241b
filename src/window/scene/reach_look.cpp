#include "window/scene/reach_look.h"

#include <fmt/format.h>

#include "analysis/reach/verdict.h"
#include "physics/base/plural.h"
#include "window/scene/in_view.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {
namespace {

double opacity_of(bool stale) {
  return stale ? 0.45 : 1;
}

void draw_broken_line(Canvas& canvas, const std::vector<Vec2>& corners, Colour colour) {
  for (std::size_t index = 1; index < corners.size(); ++index) {
    const Vec2 from = corners[index - 1];
    const Vec2 to = corners[index];
    const auto at = [&](double x) { return blend(from, to, (x - from.x) / (to.x - from.x)); };
    for_each_piece(Box::between(from, to), Axis::x, 12 * canvas.point(), canvas.visible(),
                   [&](const Box& piece) {
                     canvas.line(at(piece.left), at(blend(piece.left, piece.right, 0.55)), colour,
                                 3);
                   });
  }
}

// Reached is a whole line, and not found a broken one.
void draw_surface(Canvas& canvas, const Reach& reach, SurfaceId id, double opacity,
                  double level_time) {
  const bool reached = reach.surface_proofs[id].has_value();
  const Colour colour = (reached ? palette::checkpoint : palette::error).faded(opacity);
  const double thickness = 3 * canvas.point();
  if (const std::vector<Vec2>& line = reach.surfaces()[id].line; !line.empty()) {
    return reached ? canvas.outline(line, false, colour, 3)
                   : draw_broken_line(canvas, line, colour);
  }
  for (const Box& patch : patches_of(reach.surfaces()[id], *reach.course, level_time)) {
    if (!patch.meets(canvas.visible())) continue;
    const Box line{patch.left, patch.top - thickness, patch.right, patch.top};
    if (patch.height() > 0) canvas.box(patch, {colour.faded(reached ? 0.12 : 0.2)});
    if (reached && patch.height() == 0) canvas.box(line, {colour});
    if (reached) continue;
    for_each_piece(patch.height() > 0 ? patch : line, Axis::x, 12 * canvas.point(),
                   canvas.visible(), [&](const Box& piece) {
                     canvas.box({piece.left, piece.top,
                                 blend(piece.left, piece.right, patch.height() > 0 ? 0.12 : 0.55),
                                 piece.bottom},
                                {colour.faded(patch.height() > 0 ? 0.5 : 1)});
                   });
  }
}

void draw_misses(Canvas& canvas, const Reach& reach, double opacity) {
  const Level& level = reach.course->stage.level();
  const Colour colour = palette::error.faded(opacity);
  for (const std::uint32_t coin :
       in_view(reach.course->stage.terrain->index(ThingKind::coin), canvas.visible())) {
    if (reach.coin_proofs[coin]) continue;
    const Box box = level.coin_circle(level.coins[coin]).bounds();
    canvas.circle({box.centre(), box.width() * 0.75}, {palette::none, colour, 2});
    canvas.line(box.top_left(), box.bottom_right(), colour, 2);
  }
  const GoalVerdict verdict = verdict_of(reach);
  if (verdict.start_is_a_guess()) {
    canvas.tag("guessed start", level.spawn, anchor::top,
               overlay_tag_in(palette::changed.faded(opacity)));
  }
  if (level.goal && verdict.kind != GoalVerdict::Kind::reached) {
    canvas.tag(verdict.kind == GoalVerdict::Kind::unknown ? "goal: unknown" : "goal not found",
               {level.goal->box().centre().x, level.goal->y}, anchor::bottom,
               overlay_tag_in(colour));
  }
  for (const SurfaceId id : reach.traps) {
    const Box& box = reach.surfaces()[id].box;
    canvas.tag(
        "trap",
        {box.centre().x,
         reach.course->stage.view() == View::side ? box.top + 4 * canvas.point() : box.centre().y},
        anchor::top, {Font::bold, 12, palette::backdrop, palette::pull.faded(opacity)});
  }
  if (reach.from) {
    canvas.tag("from here", *reach.from, anchor::bottom,
               overlay_tag_in(palette::text.faded(opacity)));
  }
}

}  // namespace

std::string ShownJump::verdict() const {
  if (why == Why::broke) return "broke";
  std::string text = why == Why::opened ? "new, " : "";
  if (why == Why::tightest) text = "tightest, ";
  if (why == Why::tighter) text = fmt::format("{} → ", window_before);
  if (jump->presses() == 0) return text + (course->stage.view() == View::side ? "drop" : "walk");
  if (jump->window == course->second) return text + fmt::format("{}+ ticks", jump->window);
  return text + (jump->is_rough ? "~" : "") + counted(jump->window, "tick");
}

Colour colour_of(ShownJump::Why why) {
  switch (why) {
    case ShownJump::Why::tightest: return palette::changed;
    case ShownJump::Why::tighter: return palette::pull;
    case ShownJump::Why::route: return palette::trail;
    case ShownJump::Why::broke: return palette::error;
    case ShownJump::Why::opened: return palette::future;
    default: return palette::text_soft;
  }
}

void draw_reach(Canvas& canvas, const Reach& reach, const std::vector<ShownJump>& jumps,
                const Jump* lit, bool stale, double level_time) {
  const double opacity = opacity_of(stale);
  for (SurfaceId id = 0; id < reach.surfaces().size(); ++id) {
    const Surface& surface = reach.surfaces()[id];
    if (surface.kind == Surface::Kind::mover || surface.box.meets(canvas.visible())) {
      draw_surface(canvas, reach, id, opacity, level_time);
    }
  }
  draw_misses(canvas, reach, opacity);
  for (const ShownJump& shown : jumps) {
    const Colour colour = colour_of(shown.why).faded(opacity_of(shown.is_stale));
    canvas.outline(shown.jump->path, false, colour.faded(shown.jump == lit ? 1 : 0.75),
                   shown.jump == lit ? 3.5 : 1.5);
    canvas.dot(shown.jump->path.back(), 3, {colour});
  }
  for (const ShownJump& shown : jumps) {
    const std::vector<Vec2>& path = shown.jump->path;
    canvas.tag(shown.verdict(), path[path.size() * 3 / 5], anchor::centre,
               overlay_tag_in(colour_of(shown.why).faded(opacity_of(shown.is_stale))));
  }
}

std::vector<Box> patches_of(const Surface& surface, const Course& course, double level_time) {
  if (surface.kind == Surface::Kind::region) return surface.patches;
  Box box = surface.kind == Surface::Kind::mover
                ? course.stage.level().movers[surface.mover].box_at(level_time)
                : surface.box;
  if (course.stage.view() == View::side && surface.line.empty()) box.bottom = box.top;
  return {box};
}

}  // namespace jumplab
