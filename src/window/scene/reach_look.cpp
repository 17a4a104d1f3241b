#include "window/scene/reach_look.h"

#include <fmt/format.h>

#include <cmath>

#include "physics/base/plural.h"
#include "window/scene/looks.h"
#include "window/scene/overlay.h"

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
  for (const Box& patch : patches_of(reach.surfaces()[id], *reach.space, level_time)) {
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
  const Level& level = reach.space->stage.level();
  const Colour colour = palette::error.faded(opacity);
  for (const std::uint32_t coin :
       in_view(reach.space->stage.terrain->index(ThingKind::coin), canvas.visible())) {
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
         reach.space->stage.view() == View::side ? box.top + 4 * canvas.point() : box.centre().y},
        anchor::top, {Font::bold, 12, palette::backdrop, palette::pull.faded(opacity)});
  }
  if (reach.from) {
    canvas.tag("from here", *reach.from, anchor::bottom,
               overlay_tag_in(palette::text.faded(opacity)));
  }
}

}  // namespace

JumpDemo::JumpDemo(std::shared_ptr<const SearchSpace> space, const Jump& jump)
    : space_(std::move(space)), path_(jump.path) {
  Solo solo = jump.plan.start;
  // Under another tuning than it was found with, it may take longer.
  const auto is_falling = [&](Ticks tick) {
    return tick < jump.plan.length + space_->second && !solo.player.grounded;
  };
  for (Ticks tick = 0; tick < jump.plan.length || is_falling(tick); ++tick) {
    const Input input = jump.plan.input_at(tick, *space_);
    solo.step(input, space_->stage);
    frames_.push_back({solo.player.position, solo.time, input});
    if (!solo.player.alive()) break;
  }
}

std::vector<Vec2> JumpDemo::flight() const {
  std::vector<Vec2> points(frames_.size());
  std::ranges::transform(frames_, points.begin(), &Frame::position);
  return points;
}

void JumpDemo::draw(Canvas& canvas) const {
  constexpr double pause = 0.5;  // Seconds, at each end.
  const Stage& stage = space_->stage;
  const double last = static_cast<double>(frames_.size()) - 1;
  const double at =
      std::clamp((std::fmod(seconds_, last * stage.dt + 2 * pause) - pause) / stage.dt, 0.0, last);
  const Frame& frame = frames_[static_cast<std::size_t>(at)];
  const Vec2 position =
      blend(frame.position, frames_[static_cast<std::size_t>(std::ceil(at))].position,
            at - std::floor(at));

  // The movers as they are at that moment, which is not the level's own.
  stage.terrain->index(ThingKind::mover)
      .for_each_meeting(canvas.visible(), [&](std::uint32_t mover, const Box&) {
        canvas.box(stage.level().movers[mover].box_at(frame.time),
                   {palette::ghost.faded(0.15), palette::ghost.faded(0.7)});
      });
  const Box box = stage.upright_body.moved(position);
  canvas.box(box, {palette::ghost.faded(0.35), palette::ghost, 1.5}, space_->tile / 6);
  std::string held;
  if (frame.input.move.x != 0) held += frame.input.move.x < 0 ? "← " : "→ ";
  if (frame.input.move.y != 0) held += frame.input.move.y < 0 ? "↑ " : "↓ ";
  if (frame.input.jump.held) held += "jump ";
  if (held.empty()) return;
  held.pop_back();
  canvas.tag(held, {box.centre().x, box.top - 4 * canvas.point()}, anchor::bottom,
             overlay_tag_in(palette::ghost));
}

std::string ShownJump::verdict() const {
  if (why == Why::broke) return "broke";
  std::string text = why == Why::opened ? "new, " : "";
  if (why == Why::tightest) text = "tightest, ";
  if (why == Why::tighter) text = fmt::format("{} → ", window_before);
  if (jump->presses() == 0) return text + (space->stage.view() == View::side ? "drop" : "walk");
  if (jump->window == space->second) return text + fmt::format("{}+ ticks", jump->window);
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

std::vector<Box> patches_of(const Surface& surface, const SearchSpace& space, double level_time) {
  if (surface.kind == Surface::Kind::region) return surface.patches;
  Box box = surface.kind == Surface::Kind::mover
                ? space.stage.level().movers[surface.mover].box_at(level_time)
                : surface.box;
  if (space.stage.view() == View::side && surface.line.empty()) box.bottom = box.top;
  return {box};
}

void draw_fault(Canvas& in_room, const Fault& fault, const Layout::Room& room) {
  const bool is_too_tight = fault.kind == Fault::Kind::too_tight;
  for (const Spot spot : is_too_tight ? std::vector<Spot>() : fault.errand.to) {
    const Box frame = spot.box_in(room.level()).grown(4 * in_room.point());
    in_room.box(frame, {palette::none, palette::error, 2});
    in_room.tag(fault.kind == Fault::Kind::skipped ? "can be skipped" : "no way here",
                {frame.centre().x, frame.top - 2 * in_room.point()}, anchor::bottom,
                overlay_tag_in(palette::error));
  }

  Canvas canvas = in_room.from(Vec2{} - room.position);
  if (fault.kind == Fault::Kind::soft_lock) {
    const Vec2 place = fault.errand.starts.front().player.position;
    canvas.dot(place, 5, {palette::error});
    return canvas.tag("trapped for good", place + Vec2{0, 6 * canvas.point()}, anchor::top,
                      overlay_tag_in(palette::error));
  }
  if (!fault.jump) {
    if (!fault.search) return;
    const std::vector<Vec2>& miss = fault.search->miss;
    if (miss.empty()) return;
    canvas.outline(miss, false, palette::changed, 2);
    canvas.dot(miss.back(), 4, {palette::changed});
    return canvas.tag("nearest miss", miss.back() + Vec2{0, 6 * canvas.point()}, anchor::top,
                      overlay_tag_in(palette::changed));
  }
  const std::vector<Vec2>& path = fault.jump->path;
  canvas.outline(path, false, is_too_tight ? palette::error : palette::checkpoint.faded(0.8), 2);
  canvas.tag(is_too_tight ? counted(fault.jump->window, "tick") : "before",
             path.back() + Vec2{0, 4 * canvas.point()}, anchor::top,
             overlay_tag_in(is_too_tight ? palette::error : palette::checkpoint));
}

FaultLook::FaultLook(Fault fault, Layout::Room room, const Tuning& tuning)
    : fault_(std::move(fault)), room_(std::move(room)) {
  if (!fault_.jump) return;
  // A plan counts in ticks, so it means nothing at another rate.
  auto space = std::make_shared<const SearchSpace>(fault_.space->stage.terrain, tuning);
  if (space->second == fault_.space->second) demo_.emplace(std::move(space), *fault_.jump);
}

void FaultLook::advance(double seconds) {
  if (demo_) demo_->advance(seconds);
}

void FaultLook::draw(Canvas& in_room) const {
  draw_fault(in_room, fault_, room_);
  if (!demo_) return;
  Canvas canvas = in_room.from(Vec2{} - room_.position);
  if (fault_.kind != Fault::Kind::too_tight) {
    canvas.outline(demo_->flight(), false, palette::error, 2);
  }
  demo_->draw(canvas);
}

}  // namespace jumplab
