#include "analysis/reach/scan.h"

#include <algorithm>
#include <cmath>

#include "analysis/reach/tweaks.h"

namespace jumplab {
namespace {

// From the very edge, or the target's foot, back to a full run-up.
std::vector<Solo> starts_toward(double heading, Plan plan, SurfaceId from, const Box& target,
                                const Course& course) {
  const double near_end = heading > 0 ? target.left : target.right;
  move_start(plan, {near_end - plan.start.player.position.x, 0}, from, course);

  const double longest =
      course.top_speed * course.stage.seconds(course.run_up) + course.jump_range / 2;
  std::vector<Solo> starts{plan.start};
  double step = course.tile / 4;
  double gone = 0;
  while (gone < longest && move_start(plan, {-heading * step, 0}, from, course) != 0) {
    starts.push_back(plan.start);
    gone += step;
    step *= 1.4;
  }
  return starts;
}

// Up to the tick by which a run from there is past the target, or has long been in the air.
void add_approaches(const Solo& start, double heading, const Box& target, const Course& course,
                    std::vector<Plan>& plans) {
  const RunTuning& run = course.stage.tuning.run;
  const double stride = std::max(course.top_speed * course.stage.dt, skin);
  const auto strides_to = [&](double x) {
    return (x - start.player.position.x) * heading / stride;
  };
  const double to_near_end = std::min(strides_to(target.left), strides_to(target.right));
  const double to_far_end = std::max(strides_to(target.left), strides_to(target.right));
  const auto last = static_cast<Ticks>(std::min(to_far_end, to_near_end + course.second / 2.0)) +
                    course.to_top_speed / 2 + course.beat;

  Plan plan{start,
            true,
            {{0, {heading, 0}}},
            {{.hold = Plan::Press::held_throughout}},
            last + course.second};
  plans.push_back(plan);
  for (const double then : {0.0, -heading}) {
    const double rate =
        then == 0 ? std::min(run.decel, run.air_decel) : std::min(run.turn, run.air_turn);
    const double glide = square(course.top_speed) / (2 * std::max(rate, 1.0)) / stride;
    // While they still gain speed, each tick gives another glide.
    const auto step_at = [&](Ticks tick) {
      return then == 0 && tick <= course.to_top_speed ? 1 : std::max(course.beat - 2, 1);
    };
    for (Ticks tick = last; tick > std::max(to_near_end - glide, 0.0); tick -= step_at(tick)) {
      plan.turns = {{0, {heading, 0}}, {tick, {then, 0}}};
      plans.push_back(plan);
    }
  }
  // A step back first, which leaves room to jump before the way is shut.
  for (const Ticks tick : {1, course.beat, 2 * course.beat, 3 * course.beat}) {
    plan.turns = {{0, {-heading, 0}}, {tick, {heading, 0}}};
    if (to_near_end < course.to_top_speed) plans.push_back(plan);
  }
}

}  // namespace

std::vector<Plan> approaches_to_scan(const Plan& like, SurfaceId from, const Box& target,
                                     const Course& course) {
  std::vector<Plan> plans;
  const Box source = course.feet_on(from).grown(course.stage.upright_body.width());
  for (const double heading : {1, -1}) {
    const bool has_room = heading > 0 ? source.left < target.left : source.right > target.right;
    if (!has_room) continue;
    for (const Solo& start : starts_toward(heading, like, from, target, course)) {
      add_approaches(start, heading, target, course, plans);
    }
  }
  return plans;
}

}  // namespace jumplab
