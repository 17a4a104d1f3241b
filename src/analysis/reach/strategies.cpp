#include <algorithm>
#include <limits>

#include "analysis/reach/flights.h"
#include "analysis/reach/optimiser.h"
#include "analysis/reach/search_stepper.h"
#include "physics/player/actions.h"

namespace jumplab {
namespace {

// Up and Down, as far as either would take hold of a ladder.
std::vector<Input> ladder_inputs(const Player& player, const Stage& stage) {
  std::vector<Input> inputs;
  const std::optional<Box> ladder = ladder_in_reach(player, stage);
  if (ladder && can_climb_up(player, stage)) inputs.push_back({{0, -1}});
  if (ladder && stage.rules.less(player.position.y, ladder->bottom)) inputs.push_back({{0, 1}});
  return inputs;
}

class SideTakeoffs final : public Takeoffs {
 public:
  using Takeoffs::Takeoffs;

 private:
  double distance_of(Vec2 gap) const override { return std::abs(gap.x); }
  double takeoff_range(bool /*runs_off*/) const override {
    return std::numeric_limits<double>::infinity();
  }

  void leave_standing(std::uint32_t root) override {
    const SearchNode node = roots_[root].node;
    launch(root, node, {{}, full_jump});
    if (node.solo.player.ground.is_one_way()) {
      SearchNode dropping = node;
      stepper_->change_input(dropping, {{0, 1}, {.pressed = true}});
      stepper_->step(dropping);
      stepper_->change_input(dropping, {});
      flights_->launch({dropping, root, roots_[root].phase, 1});
    }
  }

  // Under spikes only one length of hold may do, and a flight lets go only on its time steps.
  void hop_under_hazards(std::uint32_t root, SearchNode node) {
    const Stage& stage = space().stage;
    const Vec2 heading = node.input.move;
    const Ticks rise = rising_ticks(space());
    const Vec2 range{heading.x * space().jump_range,
                     -stage.tuning.jump.speed * stage.seconds(rise) / 2};
    const Box body = node.solo.player.box(stage);
    if (!stage.terrain->index(ThingKind::hazard)
             .any_meeting(Box::around({body.centre().x, body.top}, {}).swept(range))) {
      return;
    }
    stepper_->change_input(node, {heading, full_jump});
    for (Ticks held = 0; held < rise; ++held) {
      stepper_->step(node);
      if (!node.solo.player.alive() || node.solo.player.velocity.y >= 0) return;
      SearchNode released = node;
      stepper_->change_input(released, {heading});
      flights_->launch({.node = released,
                        .root = root,
                        .phase = roots_[root].phase,
                        .presses = 1,
                        .has_left = true});
    }
  }

  // A tap and a dash, once in each tile.
  void after_take_off(std::uint32_t root, const SearchNode& node, bool has_left) override {
    if (has_left) hop_under_hazards(root, node);
    for (const Input& input : ladder_inputs(node.solo.player, space().stage)) {
      launch(root, node, input, has_left);
    }

    const Vec2 heading = node.input.move;
    StateKey key;
    key.add(space().place_on(surface_, node.solo).x / space().tile).add(heading);
    if (!took_off_.insert(key.add(roots_[root].phase).add(-2).bits()).second) return;
    launch(root, node, {heading, {.pressed = true}}, has_left);
    if (space().stage.tuning.dash.enabled) {
      launch(root, node, {heading, {}, {.pressed = true}}, has_left);
    }
  }

  // The longest and highest flights. Also from a time step before the run's end, since a jump from
  // the very foot of spikes runs into them.
  void at_edge(std::uint32_t root) override {
    const Tuning& tuning = space().stage.tuning;
    hop_under_hazards(root, run_.back());
    if (!tuning.dash.enabled && tuning.jump.air_jumps == 0) return;
    const std::size_t last = run_.size() - 1;
    for (const std::size_t tick :
         {last, last - std::min(last, static_cast<std::size_t>(space().time_step))}) {
      SearchNode jumping = run_[tick];
      stepper_->change_input(jumping, {jumping.input.move, full_jump});
      for (const double tiles : {0.5, 2.0, CoastingLimits::far}) {
        flights_->fly_far({jumping, root, roots_[root].phase, 1}, tiles * space().tile);
      }
    }
  }

  // A root at the very end gives the longest run-up the other way.
  void after_run(bool runs_off, Vec2 heading) override {
    if (!runs_off && run_.back().solo.player.velocity != Vec2{}) return;
    const StateKey end = StateKey().add(heading);
    for (std::size_t tick = run_.size(); tick-- > 1 && !root_keys_.contains(end.bits());) {
      if (add_root(run_[tick], end)) return;
    }
  }
};

class SideStrategy final : public Strategy {
 public:
  explicit SideStrategy(const Stage& stage)
      : Strategy({.headings = {{1, 0}, {-1, 0}},
                  .top_speed = std::max(stage.tuning.run.speed, stage.tuning.run.sprint_speed),
                  .root_spacing = 1.5,
                  .edge_spacing = 1.0 / 16,
                  .lane_width = std::numeric_limits<double>::infinity(),
                  .longest_run = 4,

                  .aims_presses = true}) {}

  std::unique_ptr<Takeoffs> takeoffs(SearchStepper& stepper, Flights& flights,
                                     SurfaceId surface) const override {
    return std::make_unique<SideTakeoffs>(stepper, flights, surface);
  }

  Vec2 braking(const Player& player, const SearchSpace& space) const override {
    constexpr double faintest_tilt = 1e-9;  // Any tilt at all turns at the full rate.
    const RunTuning& run = space.stage.tuning.run;
    const double speed = player.velocity.x;
    return {Brakes{run.turn, run.decel}.tilt(speed, -sign(speed) * faintest_tilt, space), 0};
  }

  Box feet_on(const Surface& surface, Box bounds) const override {
    if (surface.kind != Surface::Kind::slope) bounds.bottom -= surface.box.height();
    return bounds;
  }

  std::vector<Input> choices_for(const FlightNode& flight,
                                 const SearchSpace& space) const override {
    const Player& player = flight.node.solo.player;
    const Input now = flight.node.input.held_on();
    std::vector<Input> choices;
    for (const Vec2 heading : {Vec2{1, 0}, {-1, 0}, {}}) {
      if (heading != now.move) choices.push_back({heading, now.jump});
    }
    if (now.jump.held && player.velocity.y < 0) choices.push_back({now.move});
    for (const Input& input : ladder_inputs(player, space.stage)) {
      if (input.move != now.move) choices.push_back(input);
    }
    if ((flight.could_have_landed && flight.presses >= 2) ||
        (flight.presses > 2 && player.position.y < space.ceiling)) {
      return choices;
    }
    const Stage& able = space.stage.with_abilities(player.level);
    const std::optional<Stage> zoned = able.in_zones_at(player.as_visitor(able));
    const Stage& here = zoned ? *zoned : able;
    if (has_footing(player) || player.state_info().holds_on || air_jumps_left(player, here) > 0 ||
        is_beside_wall(flight.node.solo, here)) {
      for (const Vec2 heading : settings.headings) choices.push_back({heading, full_jump});
    }
    if (!can_dash(player, here)) return choices;
    for (const Vec2 aim : {Vec2{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, -1}}) {
      const DashDirections directions = here.tuning.dash.directions;
      const bool is_offered = aim.y == 0 || directions == DashDirections::eight ||
                              (directions == DashDirections::four && aim.x == 0);
      if (is_offered) choices.push_back({aim, now.jump, {.pressed = true}});
    }
    return choices;
  }

  void add_flight_state(StateKey& key, const FlightNode& flight,
                        const SearchSpace& space) const override {
    const Player& player = flight.node.solo.player;
    const bool rising = player.velocity.y < 0;
    key.add(rising ? 1 : 0).add(rising && flight.node.input.jump.held ? 1 : 0);
    key.add(std::min(player.spent.air_jumps, space.stage.tuning.jump.air_jumps))
        .add(player.spent.dashes);
    if (player.state_info().holds_on || ladder_in_reach(player, space.stage)) {
      key.add(player.state_info().holds_on ? static_cast<double>(player.state.index()) : 0);
    }
  }

  std::optional<double> peak(const Player& player, const SearchSpace& space) const override {
    const double gravity = std::max(space.stage.tuning.jump.gravity, 1.0);
    return square(std::min(player.velocity.y, 0.0)) / (2 * gravity) - player.position.y;
  }
};

class TopTakeoffs final : public Takeoffs {
 public:
  using Takeoffs::Takeoffs;

 private:
  double distance_of(Vec2 gap) const override { return length(gap); }
  double takeoff_range(bool runs_off) const override {
    return runs_off ? space().jump_range / 2 : -1;
  }
  // That is how a narrow door is found, so the run must go on until it is through.
  bool slides_along_walls() const override { return true; }
};

class TopStrategy final : public Strategy {
 public:
  explicit TopStrategy(const Stage& stage)
      : Strategy(
            {.headings = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
             .top_speed = stage.tuning.walk.speed,
             .root_spacing = 2,
             .edge_spacing = 0.5,
             .lane_width = 0.5,
             .longest_run = 3}) {}

  std::unique_ptr<Takeoffs> takeoffs(SearchStepper& stepper, Flights& flights,
                                     SurfaceId surface) const override {
    return std::make_unique<TopTakeoffs>(stepper, flights, surface);
  }

  Vec2 braking(const Player& player, const SearchSpace& space) const override {
    const WalkTuning& walk = space.stage.tuning.walk;
    if (walk.model == WalkModel::constant) return {};
    const auto tilt = [&](double speed) {
      return Brakes{walk.accel, walk.friction}.tilt(speed, -speed / (walk.accel * space.stage.dt),
                                                    space);
    };
    return {tilt(player.velocity.x), tilt(player.velocity.y)};
  }

  Box feet_on(const Surface& /*surface*/, Box bounds) const override { return bounds; }

  std::vector<Input> choices_for(const FlightNode& flight,
                                 const SearchSpace& /*space*/) const override {
    const Input now = flight.node.input.held_on();
    std::vector<Input> choices;
    for (const Vec2 heading : settings.headings) {
      // A quarter turn is two eighths, and nothing lies behind but the way back.
      const bool turns_well =
          now.move == Vec2{} || dot(heading, now.move) > 0 || heading == now.move * -1;
      if (heading != now.move && turns_well) choices.push_back({heading, now.jump});
    }
    if (now.move != Vec2{}) choices.push_back({{}, now.jump});
    if (has_footing(flight.node.solo.player)) choices.push_back({now.move, {.pressed = true}});
    return choices;
  }

  void add_flight_state(StateKey& key, const FlightNode& flight,
                        const SearchSpace& space) const override {
    const Player& player = flight.node.solo.player;
    key.add(speed_class(space.relative_velocity(player).y)).add(player.grounded ? 1 : 0);
  }

  std::optional<double> peak(const Player& /*player*/,
                             const SearchSpace& /*space*/) const override {
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<const Strategy> strategy_for(const Stage& stage) {
  if (stage.view() == View::side) return std::make_unique<SideStrategy>(stage);
  return std::make_unique<TopStrategy>(stage);
}

}  // namespace jumplab
