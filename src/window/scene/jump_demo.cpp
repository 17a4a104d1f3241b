#include "window/scene/jump_demo.h"

#include <cmath>

#include "window/scene/overlay/overlay.h"

namespace jumplab {

JumpDemo::JumpDemo(std::shared_ptr<const Course> course, const Jump& jump)
    : course_(std::move(course)), path_(jump.path) {
  Solo solo = jump.plan.start;
  // Under another tuning than it was found with, it may take longer.
  const auto is_falling = [&](Ticks tick) {
    return tick < jump.plan.length + course_->second && !solo.player.grounded;
  };
  for (Ticks tick = 0; tick < jump.plan.length || is_falling(tick); ++tick) {
    const Input input = jump.plan.input_at(tick, *course_);
    solo.step(input, course_->stage);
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
  const Stage& stage = course_->stage;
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
  canvas.box(box, {palette::ghost.faded(0.35), palette::ghost, 1.5}, course_->tile / 6);
  std::string held;
  if (frame.input.move.x != 0) held += frame.input.move.x < 0 ? "← " : "→ ";
  if (frame.input.move.y != 0) held += frame.input.move.y < 0 ? "↑ " : "↓ ";
  if (frame.input.jump.held) held += "jump ";
  if (held.empty()) return;
  held.pop_back();
  canvas.tag(held, {box.centre().x, box.top - 4 * canvas.point()}, anchor::bottom,
             overlay_tag_in(palette::ghost));
}

}  // namespace jumplab
