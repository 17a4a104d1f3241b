#include "analysis/reach/takeoffs.h"

#include <utility>

#include "analysis/reach/region_paths.h"
#include "physics/player/actions.h"

namespace jumplab {
namespace {

constexpr Button full_jump{.held = true, .pressed = true};

}  // namespace

void Takeoffs::explore_from(const Walker& resting) {
  const Course& course = stepper_->course();
  stood_.insert(stand_key(resting).bits());
  stands_.push_back({resting});
  use_new_stands();
  if (course.surfaces.all()[surface_].kind == Surface::Kind::region) follow_region_paths();

  // Only now is it known which movers can be met from here.
  const std::set<std::uint32_t> met = stepper_->movers_met();
  const double range = course.jump_range + 2 * course.tile;
  for (std::uint32_t stand = 0; stand < stands_.size() && !stepper_->must_stop(); ++stand) {
    if (stands_[stand].phase > 0) continue;
    const Vec2 at = stands_[stand].walker.solo.player.position;
    std::set<double> periods;
    for (const std::uint32_t index : met) {
      const Mover& mover = course.stage.level().movers[index];
      const Vec2 gap = mover.path_bounds().nearest_to(at) - at;
      if ((course.side ? std::abs(gap.x) : length(gap)) <= range) periods.insert(mover.period);
    }
    if (!periods.empty()) wait_for_movers(stand, *periods.rbegin(), periods.size() > 1);
    use_new_stands();
  }
}

void Takeoffs::run_through(const Walker& moving, const std::vector<Vec2>& headings) {
  stands_.push_back({moving, false});
  stands_used_ = 1;
  for (const Vec2 heading : headings) run_from(0, heading);
  flights_->try_choices();
}

void Takeoffs::fall_from(const Walker& placed) {
  stands_.push_back({placed, false});
  launch(0, placed, {}, true);
  for (const Vec2 heading : stepper_->course().headings) launch(0, placed, {heading}, true);
  flights_->try_choices();
}

void Takeoffs::use_new_stands() {
  for (; stands_used_ < stands_.size() && !stepper_->must_stop(); ++stands_used_) {
    if (stepper_->course().side) leave_standing(stands_used_);
    for (const Vec2 heading : stepper_->course().headings) run_from(stands_used_, heading);
  }
  flights_->try_choices();
}

void Takeoffs::follow_region_paths() {
  RegionPaths paths(stepper_->course());
  for (std::uint32_t noted = 0; !stepper_->must_stop(); use_new_stands()) {
    for (; noted < stands_.size(); ++noted) {
      paths.note_stand(noted, stands_[noted].walker.solo.player.position);
    }
    const std::optional<RegionPaths::Way> way = paths.take_next();
    if (!way) return;
    Walker walker = stands_[way->stand].walker;
    if (std::ranges::all_of(way->corners, [&](Vec2 corner) {
          return walk_to(corner, surface_, walker, *stepper_);
        })) {
      add_stand(walker, stand_key(walker));
    }
  }
}

// Departures are spread over the level's clock, so that neighbouring stands leave together. Movers
// of different periods line up anew on later rounds.
void Takeoffs::wait_for_movers(std::uint32_t stand, double period, bool several_periods) {
  constexpr int phases = 10;
  constexpr double longest_period = 60;
  const Course& course = stepper_->course();
  const double interval =
      std::max(std::min(period, longest_period) / phases, 2.0 * course.beat * course.stage.dt);
  const int in_a_round =
      static_cast<int>(std::ceil(std::min(period, longest_period) / interval - 1e-9));
  Walker walker = stands_[stand].walker;
  stepper_->change_input(walker, {});
  double slot = std::floor(walker.solo.time / interval);
  for (int count = 0; count < (several_periods ? 2 : 1) * in_a_round; ++count) {
    slot += count < in_a_round ? 1 : 3;
    while (walker.solo.time < slot * interval) {
      stepper_->step(walker);
      if (course.surfaces.under(walker.solo) == surface_) continue;
      wait_cut_short_ = true;
      return flights_->launch({.walker = walker, .stand = stand});
    }
    const int phase =
        1 + static_cast<int>(std::fmod(slot, several_periods ? 4 * in_a_round : in_a_round));
    stands_.push_back({{walker.solo, stepper_->mark(walker)}, true, phase});
  }
}

void Takeoffs::leave_standing(std::uint32_t stand) {
  const Walker walker = stands_[stand].walker;
  launch(stand, walker, {{}, full_jump});
  if (walker.solo.player.ground.is_one_way()) {
    Walker dropping = walker;
    stepper_->change_input(dropping, {{0, 1}, {.pressed = true}});
    stepper_->step(dropping);
    stepper_->change_input(dropping, {});
    flights_->launch({dropping, stand, stands_[stand].phase, 1});
  }
}

void Takeoffs::run_from(std::uint32_t stand, Vec2 heading) {
  const Course& course = stepper_->course();
  Walker walker = stands_[stand].walker;
  stepper_->change_input(walker, {heading});
  run_.assign(1, walker);
  bool runs_off = false;
  bool at_goal = false;
  Ticks length = course.run_up;
  for (Ticks tick = 0; tick < length || !stands_[stand].at_rest; ++tick) {
    // From above, sliding along a wall is how a narrow door is found, and the run must get through.
    if (stepper_->step(walker) && !course.side) length = tick + course.run_up;
    const Player& player = walker.solo.player;
    if (player.progress.at_goal && !std::exchange(at_goal, true)) {
      flights_->note_goal({walker, stand});
    }
    runs_off = course.surfaces.under(walker.solo) != surface_;
    if (runs_off) break;
    run_.push_back(walker);
    if (player.velocity == Vec2{} || tick > (course.side ? 4 : 3) * course.run_up) break;
  }
  double& exit_speed = exit_speeds_.at(heading.x > 0 ? 1 : 0);
  exit_speed = std::max(exit_speed, runs_off ? std::abs(run_.back().solo.player.velocity.x) : 0);
  if (!runs_off && run_.back().solo.player.velocity == Vec2{}) exit_speed = course.top_speed;

  leave_along(stand, runs_off);
  if (runs_off) leave_past_edge(stand, run_.back());
  if (stands_[stand].at_rest) add_stands_along(runs_off, heading);
}

void Takeoffs::leave_along(std::uint32_t stand, bool runs_off) {
  const Course& course = stepper_->course();
  const bool stopped = run_.back().solo.player.velocity == Vec2{};
  if (!course.side && !runs_off) return;
  for (std::size_t tick = run_.size(); tick-- > 0;) {
    const Walker& walker = run_[tick];
    const std::size_t from_end = run_.size() - 1 - tick;
    const bool near_end = from_end < 2 && (runs_off || stopped);
    const double to_end = length(run_.back().solo.player.position - walker.solo.player.position);
    if (!course.side && to_end > course.jump_range / 2) return;
    take_off(stand, walker, near_end ? course.tile / 16 : course.tile / 2);
  }
}

// In coyote time, or on a pit's lip.
void Takeoffs::leave_past_edge(std::uint32_t stand, Walker walker) {
  const Course& course = stepper_->course();
  const Vec2 speed = walker.solo.player.velocity / std::max(course.top_speed, 1.0);
  StateKey key;
  key.add(course.place_on(surface_, walker.solo) / (course.tile / (course.side ? 16 : 2)))
      .add(speed * 4)
      .add(walker.input.move)
      .add(stands_[stand].phase);
  if (!took_off_.insert(key.add(-1).bits()).second) return;
  flights_->launch({walker, stand, stands_[stand].phase});
  const Tuning& tuning = course.stage.tuning;
  if (course.side && (tuning.dash.enabled || tuning.jump.air_jumps > 0)) fly_far_from_edge(stand);

  const Player& player = walker.solo.player;
  for (Ticks past = 0; past < course.second; ++past) {
    stepper_->step(walker);
    const Ticks left = coyote_left(player, course.stage) - 1;
    const bool can_jump = has_footing(player) || (!player.grounded && left > 0);
    if (!can_jump || !player.alive() || course.surfaces.under(walker.solo)) return;
    if (player.grounded || left == 1 || past % (course.beat / 2 + 1) == 0) {
      take_off(stand, walker, course.tile / 16, true);
    }
  }
}

// Unless one has already left from within `spacing` of there, at much the same speed.
void Takeoffs::take_off(std::uint32_t stand, const Walker& walker, double spacing, bool has_left) {
  const Course& course = stepper_->course();
  const Vec2 heading = walker.input.move;
  const Vec2 place = course.place_on(surface_, walker.solo);
  const bool is_fine = spacing < course.tile / 4;
  const double speed = std::abs(dot(walker.solo.player.velocity, normalized(heading))) /
                       std::max(course.top_speed, 1.0);
  StateKey key;
  key.add(dot(place, normalized(heading)) / spacing)
      .add(course.side ? 0 : cross(place, normalized(heading)) / (course.tile / 2))
      .add(spacing * 64 / course.tile)
      .add(speed * (is_fine ? 3.02 : 1.01))
      .add(heading)
      .add(stands_[stand].phase);
  if (!took_off_.insert(key.bits()).second) return;

  launch(stand, walker, {heading, full_jump}, has_left);
  if (!course.side || !took_off_
                           .insert(StateKey()
                                       .add(place.x / course.tile)
                                       .add(heading)
                                       .add(stands_[stand].phase)
                                       .add(-2)
                                       .bits())
                           .second) {
    return;
  }
  launch(stand, walker, {heading, {.pressed = true}}, has_left);
  if (course.stage.tuning.dash.enabled) {
    launch(stand, walker, {heading, {}, {.pressed = true}}, has_left);
  }
}

// Also from a beat before the run's end, since a jump from the very foot of spikes runs into them.
void Takeoffs::fly_far_from_edge(std::uint32_t stand) {
  const Course& course = stepper_->course();
  const std::size_t last = run_.size() - 1;
  for (const std::size_t tick :
       {last, last - std::min(last, static_cast<std::size_t>(course.beat))}) {
    Walker jumping = run_[tick];
    stepper_->change_input(jumping, {jumping.input.move, full_jump});
    for (const double tiles : {0.5, 2.0}) {
      flights_->fly_far({jumping, stand, stands_[stand].phase, 1}, tiles * course.tile);
    }
  }
}

void Takeoffs::launch(std::uint32_t stand, Walker walker, const Input& input, bool has_left) {
  stepper_->change_input(walker, input);
  flights_->launch(
      {.walker = walker, .stand = stand, .phase = stands_[stand].phase, .has_left = has_left});
}

void Takeoffs::add_stands_along(bool runs_off, Vec2 heading) {
  const Course& course = stepper_->course();
  const auto stride = static_cast<std::size_t>(course.beat);
  for (std::size_t tick = (run_.size() - 1) % stride; tick < run_.size(); tick += stride) {
    const StateKey key = stand_key(run_[tick]);
    if (!stood_.contains(key.bits())) add_stand(run_[tick], key);
  }
  // The very end gives the longest run-up the other way.
  if (!course.side || (!runs_off && run_.back().solo.player.velocity != Vec2{})) return;
  const StateKey end = StateKey().add(heading);
  for (std::size_t tick = run_.size(); tick-- > 1 && !stood_.contains(end.bits());) {
    if (add_stand(run_[tick], end)) return;
  }
}

bool Takeoffs::add_stand(Walker walker, StateKey key) {
  if (!stepper_->stop_on(surface_, walker)) return false;
  stood_.insert(key.bits());
  stands_.push_back({{walker.solo, stepper_->mark(walker)}});
  return true;
}

StateKey Takeoffs::stand_key(const Walker& walker) const {
  const Course& course = stepper_->course();
  return StateKey()
      .add(course.place_on(surface_, walker.solo) / ((course.side ? 1.5 : 2) * course.tile))
      .add(0);
}

}  // namespace jumplab
