#include "analysis/difficulty/walking.h"

#include <algorithm>

#include "physics/player/actions.h"
#include "physics/player/likeness.h"

namespace jumplab {
namespace {

// In whole steps, as a gamepad gives it, and never nought for one who wants to move.
double tilt_of(double share) {
  constexpr double steps = 1024;
  return sign(share) * std::min(std::ceil(std::abs(share) * steps) / steps, 1.0);
}

// The most from which they can still stop in that distance, with some braking to spare.
double speed_for(double distance, double braking, const Stage& stage) {
  return std::min(std::sqrt(braking * distance), distance / (2 * stage.dt));
}

Vec2 steer_in_top_view(Vec2 gap, const Player& player, const Stage& stage,
                       const SearchSpace& space) {
  const WalkTuning& walk = stage.tuning.walk;
  const bool is_smooth = walk.model == WalkModel::smooth;
  const double braking = is_smooth ? std::max(walk.accel, walk.friction) : CoastingLimits::far;
  const double speed = std::min(walk.speed, speed_for(length(gap), braking, stage));
  const Vec2 wanted = normalized(gap) * speed;
  Vec2 move = wanted / std::max(walk.speed, 1.0);
  if (is_smooth) {
    if (length(player.velocity) > 1.25 * speed) return space.strategy->braking(player, space);
    move = capped(move + (wanted - player.velocity) / std::max(2 * walk.accel * stage.dt, 1.0), 1);
  }
  return {tilt_of(move.x), tilt_of(move.y)};
}

Vec2 steer_in_side_view(Vec2 gap, const Player& player, const Stage& stage) {
  const Tuning& tuning = stage.tuning;
  const double tile = stage.level().tile;
  if (player.is<Swimming>()) {
    const Vec2 move = capped(gap / (tile / 2), 1);
    return {tilt_of(move.x), tilt_of(move.y)};
  }
  const bool must_climb =
      player.is<Climbing>()
          ? std::abs(gap.y) > tile / 16
          : std::abs(gap.y) > std::max(std::abs(gap.x), tile / 8) && ladder_in_reach(player, stage);
  if (must_climb) return {0, sign(gap.y)};

  const RunTuning& run = tuning.run;
  const double push = player.grounded ? run.turn : run.air_turn;
  const double drag = player.grounded ? run.decel : run.air_decel;
  const double speed = speed_for(std::abs(gap.x), std::max(push, drag), stage);
  if (player.velocity.x * sign(gap.x) > 1.25 * speed) {
    return {push > drag ? tilt_of(-player.velocity.x * skin) : 0, 0};
  }
  return {tilt_of(sign(gap.x) * speed / std::max(run.speed, 1.0)), 0};
}

bool is_at_rest(const Player& player) {
  return player.velocity == Vec2{} || (player.state_info().holds_on && player.velocity.x == 0);
}

// Tells when a walk has failed.
class Headway {
 public:
  explicit Headway(const SearchSpace& space) : space_(&space) {}

  void note(double distance, const Player& player) {
    const bool gains = distance < nearest_ - std::min(distance / 8, space_->tile / 128);
    in_vain_ = gains ? 0 : in_vain_ + 1;
    if (gains) nearest_ = distance;
    in_the_air_ = player.grounded || player.state_info().holds_on ? 0 : in_the_air_ + 1;
  }

  bool has_fallen() const { return in_the_air_ > space_->second / 4; }

  // On ice they may overshoot for long.
  bool has_stalled(const Player& player, bool is_near) const {
    const bool slides = !is_near && length(player.velocity) > space_->top_speed / 8;
    return in_vain_ > (slides ? 3 * space_->second : space_->second / 5);
  }

 private:
  const SearchSpace* space_;
  double nearest_ = CoastingLimits::far;
  Ticks in_vain_ = 0;
  Ticks in_the_air_ = 0;
};

}  // namespace

void stand_for(Runner& runner, Ticks ticks, const Stage& stage) {
  for (const Ticks end = runner.ticks + ticks;
       runner.ticks < end && has_foothold(runner.solo.player);) {
    runner.step({}, stage);
  }
}

Waypoint Waypoint::at(Solo solo, const SearchSpace& space) {
  solo.player.velocity = {};
  solo.player.since(Since::jump_press).stop();
  if (solo.player.is<Dashing>()) solo.player.state = Free{};
  // What they did last is over by the time that they have stopped.
  solo.player.since(Since::dash).stop();
  solo.player.since(Since::wall_jump).stop();
  return {solo, space.surfaces.under(solo)};
}

Vec2 Waypoint::gap_from(const Solo& player, const SearchSpace& space) const {
  if (finish) return finish->centre() - player.player.box(space.stage).centre();
  return space.place_on(surface.value_or(the_start), solo) -
         space.place_on(surface.value_or(the_start), player);
}

bool Waypoint::is_near(const Solo& player, const SearchSpace& space) const {
  if (finish) return is_finished_by(player, space.stage);
  const Vec2 gap = gap_from(player, space);
  return dot(gap, gap) <= square(space.tile / 2) && has_foothold(player.player) &&
         (!surface || space.surfaces.under(player) == surface) && has_its_flags(player);
}

bool Waypoint::is_rested_on_by(const Solo& player, const SearchSpace& space) const {
  return length(gap_from(player, space)) <= space.tile / 16 &&
         length(player.player.velocity) <= space.top_speed / 16 &&
         player.player.state.index() == solo.player.state.index();
}

bool Waypoint::has_its_flags(const Solo& player) const {
  return std::ranges::includes(player.player.level.flags(), solo.player.level.flags());
}

bool Waypoint::is_finished_by(const Solo& player, const Stage& stage) const {
  return finish && finish->overlaps(player.player.box(stage)) && player.player.alive() &&
         has_its_flags(player);
}

Solo back_from_edges(Solo resting, const SearchSpace& space) {
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (axis == Axis::y && space.stage.view() == View::side) break;
    const Vec2 margin = along(axis, space.tile / 16);
    const std::optional<Solo> one_way = space.standing_off(resting, margin);
    const std::optional<Solo> other_way = space.standing_off(resting, margin * -1);
    if (one_way.has_value() != other_way.has_value()) resting = one_way ? *one_way : *other_way;
  }
  return resting;
}

bool is_haven(Solo solo, const Stage& stage) {
  constexpr double longest = 12;  // Seconds.
  const double period = std::min(period_near(solo.player.box(stage), stage), longest);
  Runner runner{std::move(solo)};
  stand_for(runner, stage.ticks(period), stage);
  return has_foothold(runner.solo.player);
}

Input steer_over(Vec2 gap, const Player& player, const SearchSpace& space) {
  const Stage& able = space.stage.with_abilities(player.level);
  const std::optional<Stage> zoned = able.in_zones_at(player.as_visitor(able));
  const Stage& here = zoned ? *zoned : able;
  return {here.view() == View::top ? steer_in_top_view(gap, player, here, space)
                                   : steer_in_side_view(gap, player, here)};
}

bool brake(Runner& runner, const SearchSpace& space) {
  const Player& player = runner.solo.player;
  for (Ticks left = 3 * space.second; left > 0 && has_foothold(player) && !is_at_rest(player);
       --left) {
    const bool creeps = length(player.velocity) < space.top_speed / 1000;
    runner.step({creeps ? Vec2{} : space.strategy->braking(player, space)}, space.stage);
  }
  return has_foothold(player);
}

bool find_footing(Runner& runner, const SearchSpace& space) {
  const Player& player = runner.solo.player;
  for (Ticks left = 10 * space.second; left > 0 && player.alive() && !has_foothold(player);
       --left) {
    const bool may_get_out = player.grounded && left > 9 * space.second;
    const Vec2 out = player.pit.direction == Vec2{} ? player.facing : player.pit.direction;
    runner.step({may_get_out ? Vec2{tilt_of(-out.x), tilt_of(-out.y)} : Vec2{}}, space.stage);
  }
  return has_foothold(player);
}

bool walk_to(const Waypoint& waypoint, Precision precision, Runner& runner,
             const SearchSpace& space) {
  const Player& player = runner.solo.player;
  Headway headway(space);
  while (player.alive() && !held_by_pit(player) && !headway.has_fallen()) {
    const Vec2 gap = waypoint.gap_from(runner.solo, space);
    const double distance = length(gap);
    const bool is_near =
        (waypoint.finish || distance <= space.tile / 2) && waypoint.is_near(runner.solo, space);
    if (is_near && (precision == Precision::near || waypoint.finish)) return true;
    if (is_near && player.state_info().holds_on && distance <= space.tile / 16) return true;
    const bool is_on_it = is_near && distance <= space.tile / 2048;
    if (is_on_it && is_at_rest(player)) return true;

    headway.note(distance, player);
    // On a belt or in a wind they never quite get there.
    if (headway.has_stalled(player, is_near)) return is_near;
    runner.step(is_on_it ? Input{} : steer_over(gap, player, space), space.stage);
  }
  return false;
}

bool try_to_walk(const Waypoint& waypoint, Precision precision, Runner& runner,
                 const SearchSpace& space) {
  Runner ahead = runner;
  const bool gets_there = walk_to(waypoint, precision, ahead, space);
  if (gets_there) runner = ahead;
  return gets_there;
}

}  // namespace jumplab
