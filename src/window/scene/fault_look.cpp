#include "window/scene/fault_look.h"

#include "physics/base/plural.h"
#include "window/scene/overlay/overlay.h"

namespace jumplab {

FaultLook::FaultLook(Fault fault, const std::shared_ptr<const Terrain>& room, const Tuning& tuning)
    : fault_(std::move(fault)), target_(fault_.to.box_in(room->level())) {
  if (!fault_.jump) return;
  // A plan counts in ticks, so it means nothing at another rate.
  auto course = std::make_shared<const Course>(room, tuning);
  if (course->second == fault_.course->second) demo_.emplace(std::move(course), *fault_.jump);
}

void FaultLook::advance(double seconds) {
  if (demo_) demo_->advance(seconds);
}

void draw_fault(Canvas& canvas, const Fault& fault, const Box& target) {
  const bool is_too_tight = fault.kind == Fault::Kind::too_tight;
  if (!is_too_tight) {
    const Box frame = target.grown(4 * canvas.point());
    canvas.box(frame, {palette::none, palette::error, 2});
    canvas.tag("no way here", {frame.centre().x, frame.top - 2 * canvas.point()}, anchor::bottom,
               overlay_tag_in(palette::error));
  }
  if (!fault.jump) return;
  const std::vector<Vec2>& path = fault.jump->path;
  canvas.outline(path, false, is_too_tight ? palette::error : palette::checkpoint.faded(0.8), 2);
  canvas.tag(is_too_tight ? counted(fault.jump->window, "tick") : "before",
             path.back() + Vec2{0, 4 * canvas.point()}, anchor::top,
             overlay_tag_in(is_too_tight ? palette::error : palette::checkpoint));
}

void FaultLook::draw(Canvas& canvas) const {
  draw_fault(canvas, fault_, target_);
  if (!demo_) return;
  if (fault_.kind != Fault::Kind::too_tight)
    canvas.outline(demo_->flight(), false, palette::error, 2);
  demo_->draw(canvas);
}

}  // namespace jumplab
