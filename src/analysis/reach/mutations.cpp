#include "analysis/reach/mutations.h"

#include <algorithm>
#include <cmath>

#include "analysis/reach/search_stepper.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

using Kind = Mutation::Kind;

constexpr std::size_t most_turns = 4;

Vec2 first_heading(const Plan& plan) {
  return plan.turns.empty() ? Vec2{} : normalized(plan.turns.front().move);
}

// The same player, at rest a little way off on the same surface.
std::optional<Solo> standing_off(Solo solo, Vec2 shift, SurfaceId surface,
                                 const SearchSpace& space) {
  const Surroundings around(space.stage, solo.time, solo.time);
  Vec2& feet = solo.player.position;
  feet += shift;
  if (solo.player.ground.is_slope()) {
    const double rise = 2 * std::abs(shift.x);
    const auto floor = first_in_the_way(space.stage.upright_body.moved(feet - Vec2{0, rise}),
                                        Axis::y, 2 * rise, around);
    if (!floor) return std::nullopt;
    feet.y = floor->point.y;
  }
  if (overlapped_by(space.stage.upright_body.moved(feet), around)) return std::nullopt;

  Solo next = solo;
  next.step({}, space.stage);
  const bool stays =
      space.surfaces.under(next) == surface && next.player.pit.stage == PitStage::none;
  return stays ? std::optional(solo) : std::nullopt;
}

bool change_start(Plan& plan, const Mutation& mutation, SurfaceId from, const SearchSpace& space) {
  if (mutation.kind == Kind::start_later) {
    plan.start = space.earlier(plan.start, -static_cast<Ticks>(mutation.amount));
    return standing_off(plan.start, {}, from, space).has_value();
  }

  const Vec2 ahead = first_heading(plan) * (space.top_speed * space.stage.dt * mutation.amount);
  if (mutation.kind == Kind::start_ahead) return move_start(plan, ahead, from, space) > 0;
  if (mutation.kind == Kind::start_aside) {
    return move_start(plan, {-ahead.y, ahead.x}, from, space) > 0;
  }

  // In strides at top speed, which is got to evenly.
  const double ramp = space.to_top_speed;
  const auto strides_after = [&](double ticks) {
    return ticks < ramp ? square(ticks) / (2 * ramp) : ticks - ramp / 2;
  };
  const auto ticks_for = [&](double strides) {
    return strides < ramp / 2 ? std::sqrt(2 * ramp * std::max(strides, 0.0)) : strides + ramp / 2;
  };

  const double share = move_start(plan, ahead * -1, from, space);
  const double press = std::max(plan.presses.front().tick, 0);
  const double longer = ticks_for(strides_after(press) + mutation.amount * share) - press;
  plan.begin_at(-static_cast<Ticks>(std::lround(longer)), space);
  plan.turns.front().tick = 0;
  return share > 0;
}

Brakes brakes_in_the_air(const SearchSpace& space) {
  const Tuning& tuning = space.stage.tuning;
  if (space.stage.view() == View::side) return {tuning.run.air_turn, tuning.run.air_decel};
  return {tuning.walk.accel, tuning.walk.friction};
}

Ticks ticks_to_stop(const SearchSpace& space) {
  const Brakes brakes = brakes_in_the_air(space);
  return space.stage.ticks_at_least_one(
      std::min(space.top_speed / std::max({brakes.push, brakes.drag, 1.0}), 2.0));
}

void add_stop(Plan& plan, Ticks tick, const SearchSpace& space) {
  std::erase_if(plan.turns, [&](const Plan::Turn& turn) { return turn.tick >= tick; });
  if (const Brakes brakes = brakes_in_the_air(space);
      brakes.push > brakes.drag && !plan.turns.empty()) {
    plan.turns.push_back({tick, plan.turns.back().move * -1});
    tick += ticks_to_stop(space);
  }
  plan.turns.push_back({tick, {}});
}

class MutationList {
 public:
  MutationList(const Plan& plan, const NearMiss& miss, const Box& target, const SearchSpace& space)
      : plan_(&plan),
        miss_(&miss.attempt),
        press_tick_(miss.press_tick),
        is_narrow_(miss.of_narrow_window),
        target_(target),
        space_(&space) {}

  std::vector<Mutation> all() && {
    add_more_of_everything();
    add_stops();
    for (Mutation& mutation : mutations_) mutation.is_likely = true;
    add_holds();
    add_turns();
    add_letting_go();
    if (plan_->from_rest) add_starts();
    return std::move(mutations_);
  }

 private:
  void add(Kind kind, std::initializer_list<double> amounts, std::size_t turn = 0) {
    for (const double amount : amounts) mutations_.push_back({kind, amount, turn});
  }

  void add_more_of_everything() {
    const Plan::Press& press = plan_->presses.front();
    if (can_change_hold() && press.hold != Plan::Press::held_throughout) {
      add(Kind::set_hold, {Plan::Press::held_throughout});
    }
    if (plan_->from_rest && !plan_->turns.empty() && press_tick_ < space_->to_top_speed) {
      add(Kind::longer_run_up, {static_cast<double>(space_->run_up + 4 * space_->time_step)});
    }
  }

  bool can_change_hold() const {
    return space_->stage.view() == View::side && plan_->presses.front().button == &Input::jump &&
           miss_->took_off;
  }

  // So as to come to rest just before the target's far end, or just after its near one.
  void add_stops() {
    if (!miss_->over_target || plan_->turns.empty() || plan_->turns.size() >= most_turns) return;
    const double lead = ticks_to_stop(*space_) / 2.0;
    const double last = miss_->past_target.value_or(miss_->end) - lead;
    const double first = *miss_->over_target - lead;
    add(Kind::stop, {last - 1, (first + last) / 2, first + 2, last + lead / 2});
  }

  // Where the air keeps speed, letting go before the edge leaves more time for late presses.
  void add_letting_go() {
    const RunTuning& run = space_->stage.tuning.run;
    if (space_->stage.view() == View::top || plan_->turns.empty()) return;
    const double glide = square(space_->top_speed) / (2 * std::max(run.air_decel, 1.0));
    const double x = miss_->start.x;
    if (glide < std::max(target_.left - x, x - target_.right) + space_->tile) return;

    const double time_step = space_->time_step;
    for (int steps = 1; steps <= 9 && steps * time_step < press_tick_; ++steps) {
      add(Kind::let_go, {press_tick_ - steps * time_step});
    }
  }

  void add_holds() {
    if (!can_change_hold()) return;
    if (plan_->presses.front().hold != Plan::Press::held_throughout) add(Kind::change_hold, {3, 1});
    if (miss_->fell_short()) return;
    const double rise = rising_ticks(*space_);
    add(Kind::set_hold, {0.6 * rise, 0.3 * rise});
    add(Kind::change_hold, {-3, -1});
    if (miss_->cut_off) add(Kind::set_hold, {0.45 * rise, 0.1 * rise});
    if (!is_narrow_ || !miss_->cut_off) return;
    for (const double share : {0.7, 0.5, 0.4, 0.2, 0.55, 0.35, 0.25}) {
      add(Kind::set_hold, {share * rise});
    }
  }

  void add_turns() {
    // A press that did nothing is mended only by what comes before it.
    const Ticks end = miss_->took_off ? miss_->end : press_tick_;
    const double time_step = space_->time_step;
    for (std::size_t turn = plan_->turns.size(); turn-- > 1;) {
      if (plan_->turns[turn].tick > end) continue;
      add(Kind::drop_turn, {0}, turn);
      add(Kind::move_turn, {time_step, -time_step, 2, -2, 1, -1}, turn);
      if (turn + 1 < plan_->turns.size()) {
        add(Kind::move_turns_from, {time_step, -time_step, 2, -2, 1, -1}, turn);
      }
    }
  }

  void add_starts() {
    const double time_step = space_->time_step;
    if (space_->stage.terrain->index(ThingKind::mover)
            .any_meeting(miss_->path_bounds.grown(space_->stage.upright_body.height()))) {
      add(Kind::start_later,
          {8 * time_step, -8 * time_step, 3 * time_step, -3 * time_step, time_step, -time_step});
    }
    if (plan_->turns.empty()) return;

    if (press_tick_ < space_->to_top_speed) add(Kind::longer_run_up, {time_step});
    if (!miss_->fell_short() || plan_->turns.size() > 1) {
      add(Kind::longer_run_up, {-3 * time_step, -time_step, -2, 2, 3 * time_step});
    }
    if (plan_->turns.size() > 1) add(Kind::start_ahead, {2, -2, 0.5, -0.5});
    if (space_->stage.view() == View::top) add(Kind::start_aside, {time_step, -time_step, 2, -2});
  }

  const Plan* plan_;
  const Attempt* miss_;
  Ticks press_tick_;
  bool is_narrow_;
  Box target_;
  const SearchSpace* space_;
  std::vector<Mutation> mutations_;
};

}  // namespace

double move_start(Plan& plan, Vec2 shift, SurfaceId surface, const SearchSpace& space) {
  const Solo start = plan.start;
  double good = 0;
  double bad = 2;
  for (double share = 1; good < 1 && (bad - good) * length(shift) > space.tile / 64;
       share = (good + bad) / 2) {
    const std::optional<Solo> moved = standing_off(start, shift * share, surface, space);
    if (moved) plan.start = *moved;
    (moved ? good : bad) = share;
  }
  return good;
}

Ticks rising_ticks(const SearchSpace& space) {
  const JumpTuning& jump = space.stage.tuning.jump;
  return space.stage.ticks_at_least_one(
      std::min(jump.hold_time + (jump.speed + jump.run_bonus) / std::max(jump.gravity, 1.0), 2.0));
}

std::vector<Mutation> mutations_for(const Plan& plan, const NearMiss& miss, const Box& target,
                                    const SearchSpace& space) {
  return MutationList(plan, miss, target, space).all();
}

std::optional<Plan> mutated(Plan plan, const Mutation& mutation, SurfaceId from,
                            const SearchSpace& space) {
  const auto amount = static_cast<Ticks>(mutation.amount);
  const auto turn = plan.turns.begin() + static_cast<std::ptrdiff_t>(mutation.turn);
  Ticks& hold = plan.presses.front().hold;
  switch (mutation.kind) {
    case Kind::set_hold:
      if (std::exchange(hold, amount) == amount) return std::nullopt;
      break;
    case Kind::change_hold:
      if (hold == Plan::Press::held_throughout && amount > 0) return std::nullopt;
      hold = (hold == Plan::Press::held_throughout ? rising_ticks(space) - 1 : hold) + amount;
      break;
    case Kind::move_turn: turn->tick += amount; break;
    case Kind::move_turns_from:
      std::for_each(turn, plan.turns.end(), [&](Plan::Turn& later) { later.tick += amount; });
      break;
    case Kind::drop_turn: plan.turns.erase(turn); break;
    case Kind::let_go:
      std::erase_if(plan.turns, [&](const Plan::Turn& later) { return later.tick >= amount; });
      plan.turns.push_back({amount, {}});
      break;
    case Kind::stop: add_stop(plan, amount, space); break;
    case Kind::longer_run_up:
    case Kind::start_ahead:
    case Kind::start_aside:
    case Kind::start_later:
      if (!change_start(plan, mutation, from, space)) return std::nullopt;
  }
  const bool in_order = std::ranges::is_sorted(plan.turns, {}, &Plan::Turn::tick);
  return hold >= 0 && in_order && (plan.turns.empty() || plan.turns.front().tick >= 0)
             ? std::optional(std::move(plan))
             : std::nullopt;
}

}  // namespace jumplab
