#include "analysis/reach/flights.h"

#include <utility>

#include "physics/player/actions.h"

namespace jumplab {
namespace {

// In tiles, between take-offs.
constexpr double usual_spacing = 0.5;
constexpr double spacing_at_an_edge = 1.0 / 16;

constexpr int longest_flight_seconds = 15;

// In tiles: the cells in which flights count as the same, and what counts as near.
constexpr double fine_cell = 1.25;
constexpr double coarse_cell = 5;
constexpr double nearby = 2;

}  // namespace

void Takeoffs::begin(const RootNode& first) {
  root_keys_.insert(root_key(first.node).bits());
  roots_.push_back(first);
  if (first.at_rest) return;
  roots_used_ = 1;
  if (surface_ == the_start) launch(0, first.node, {}, true);
  for (const Vec2 heading : space().settings().headings) {
    surface_ == the_start ? launch(0, first.node, {heading}, true) : run_from(0, heading);
  }
}

bool Takeoffs::advance() {
  return use_next_root() || flights_->try_next_choices() ||
         (roots_.front().at_rest && wait_at_next_root());
}

bool Takeoffs::use_next_root() {
  if (roots_used_ == roots_.size()) return false;
  const std::uint32_t root = roots_used_++;
  leave_standing(root);
  for (const Vec2 heading : space().settings().headings) run_from(root, heading);
  return true;
}

bool Takeoffs::wait_at_next_root() {
  // Only now is it known which movers can be met from here.
  if (!movers_near_) movers_near_ = stepper_->movers_met();
  if (movers_near_->empty() || roots_waited_at_ == roots_.size()) return false;
  const std::uint32_t root = roots_waited_at_++;
  if (roots_[root].phase > 0) return true;

  const double range = space().jump_range + 2 * space().tile;
  const Vec2 at = roots_[root].node.solo.player.position;
  std::set<double> periods;
  for (const std::uint32_t index : *movers_near_) {
    const Mover& mover = space().stage.level().movers[index];
    if (distance_of(mover.path_bounds().nearest_to(at) - at) <= range) periods.insert(mover.period);
  }
  if (!periods.empty()) wait_for_movers(root, *periods.rbegin(), periods.size() > 1);
  return true;
}

// Departures are spread over the level's clock, so that neighbouring roots leave together. Movers
// of different periods line up anew on later rounds.
void Takeoffs::wait_for_movers(std::uint32_t root, double period, bool several_periods) {
  constexpr int phases = 10;
  constexpr double longest_period = 60;
  const double interval = std::max(std::min(period, longest_period) / phases,
                                   2.0 * space().time_step * space().stage.dt);
  const int in_a_round =
      static_cast<int>(std::ceil(std::min(period, longest_period) / interval - 1e-9));
  SearchNode node = roots_[root].node;
  stepper_->change_input(node, {});
  double slot = std::floor(node.solo.time / interval);
  for (int count = 0; count < (several_periods ? 2 : 1) * in_a_round; ++count) {
    slot += count < in_a_round ? 1 : 3;
    while (node.solo.time < slot * interval) {
      stepper_->step(node);
      if (space().surfaces.under(node.solo) == surface_) continue;

      return flights_->launch({.node = node, .root = root});
    }
    const int phase =
        1 + static_cast<int>(std::fmod(slot, several_periods ? 4 * in_a_round : in_a_round));
    roots_.push_back({{node.solo, stepper_->mark(node)}, true, phase});
  }
}

void Takeoffs::run_from(std::uint32_t root, Vec2 heading) {
  SearchNode node = roots_[root].node;
  stepper_->change_input(node, {heading});
  run_.assign(1, node);
  bool runs_off = false;
  bool at_goal = false;
  Ticks length = space().run_up;
  for (Ticks tick = 0; tick < length || !roots_[root].at_rest; ++tick) {
    if (stepper_->step(node) && slides_along_walls()) length = tick + space().run_up;
    const Player& player = node.solo.player;
    if (player.progress.at_goal && !std::exchange(at_goal, true)) {
      flights_->note_goal({node, root});
    }
    runs_off = space().surfaces.under(node.solo) != surface_;
    if (runs_off) break;
    run_.push_back(node);
    if (player.velocity == Vec2{} || tick > space().settings().longest_run * space().run_up) {
      break;
    }
  }
  leave_along(root, runs_off);
  if (runs_off) leave_past_edge(root, run_.back());
  if (!roots_[root].at_rest) return;
  add_roots_along();
  after_run(runs_off, heading);
}

void Takeoffs::leave_along(std::uint32_t root, bool runs_off) {
  const bool stopped = run_.back().solo.player.velocity == Vec2{};
  const double range = takeoff_range(runs_off);
  for (std::size_t tick = run_.size(); tick-- > 0;) {
    const SearchNode& node = run_[tick];
    const std::size_t from_end = run_.size() - 1 - tick;
    const bool near_end = from_end < 2 && (runs_off || stopped);
    const double to_end = length(run_.back().solo.player.position - node.solo.player.position);
    if (to_end > range) return;
    take_off(root, node, near_end ? spacing_at_an_edge : usual_spacing);
  }
}

// In coyote time, or on a pit's lip.
void Takeoffs::leave_past_edge(std::uint32_t root, SearchNode node) {
  StateKey key;
  key.add(space().place_on(surface_, node.solo) / (space().tile * space().settings().edge_spacing))
      .add(space().relative_velocity(node.solo.player) * 4)
      .add(node.input.move)
      .add(roots_[root].phase);
  if (!took_off_.insert(key.add(-1).bits()).second) return;
  flights_->launch({node, root, roots_[root].phase});
  at_edge(root);

  const Player& player = node.solo.player;
  for (Ticks past = 0; past < space().second; ++past) {
    stepper_->step(node);
    const Ticks left = coyote_left(player, space().stage) - 1;
    const bool can_jump = has_footing(player) || (!player.grounded && left > 0);
    if (!can_jump || !player.alive() || space().surfaces.under(node.solo)) return;
    if (player.grounded || left == 1 || past % (space().time_step / 2 + 1) == 0) {
      take_off(root, node, spacing_at_an_edge, true);
    }
  }
}

// Unless one has already left from within `spacing` tiles of there, at much the same speed.
void Takeoffs::take_off(std::uint32_t root, const SearchNode& node, double spacing, bool has_left) {
  const Vec2 heading = node.input.move;
  const Vec2 place = space().place_on(surface_, node.solo);
  // A little over a whole number, so that top speed is in a class of its own.
  const double speed_classes = spacing == usual_spacing ? 1.01 : 3.02;
  const double speed = std::abs(dot(node.solo.player.velocity, normalized(heading))) /
                       std::max(space().top_speed, 1.0);
  StateKey key;
  key.add(dot(place, normalized(heading)) / (spacing * space().tile))
      .add(cross(place, normalized(heading)) / (space().tile * space().settings().lane_width))
      .add(spacing / spacing_at_an_edge)
      .add(speed * speed_classes)
      .add(heading)
      .add(roots_[root].phase);
  if (!took_off_.insert(key.bits()).second) return;

  launch(root, node, {heading, full_jump}, has_left);
  after_take_off(root, node, has_left);
}

void Takeoffs::launch(std::uint32_t root, SearchNode node, const Input& input, bool has_left) {
  stepper_->change_input(node, input);
  flights_->launch({.node = node, .root = root, .phase = roots_[root].phase, .has_left = has_left});
}

void Takeoffs::add_roots_along() {
  const auto stride = static_cast<std::size_t>(space().time_step);
  for (std::size_t tick = (run_.size() - 1) % stride; tick < run_.size(); tick += stride) {
    const StateKey key = root_key(run_[tick]);
    if (!root_keys_.contains(key.bits())) add_root(run_[tick], key);
  }
}

bool Takeoffs::add_root(SearchNode node, StateKey key) {
  if (!stepper_->stop_on(surface_, node)) return false;
  root_keys_.insert(key.bits());
  roots_.push_back({{node.solo, stepper_->mark(node)}});
  return true;
}

StateKey Takeoffs::root_key(const SearchNode& node) const {
  return StateKey()
      .add(space().place_on(surface_, node.solo) / (space().settings().root_spacing * space().tile))
      .add(0);
}

bool is_beside_wall(const Solo& solo, const Stage& stage) {
  return stage.tuning.wall.jump && wall_to_jump_off(solo.player, stage, solo.around(stage)) != 0;
}

double speed_class(double share) {
  return std::clamp(std::round(share), -2.0, 2.0);
}

void Flights::launch(FlightNode flight) {
  const Input& input = flight.node.input;
  if (flight.node.ticks == 0 && input.any_pressed()) ++flight.presses;
  fly(flight);
}

bool Flights::try_next_choices() {
  if (forks_.empty()) return false;
  FlightNode fork = forks_.front();
  forks_.pop_front();

  const std::vector<Input> choices = choices_for(fork);
  fork.node.path = stepper_->mark(fork.node);
  fork.node.ticks = 0;
  ++fork.choices;
  for (const Input& choice : choices) {
    FlightNode flight = fork;
    flight.node.input = stepper_->space().at_full_speed(choice);
    if (choice.any_pressed()) ++flight.presses;
    if (choice.dash.pressed) {  // The aim is part of the press.
      stepper_->step(flight.node);
      if (settle(flight)) continue;
      stepper_->change_input(flight.node, {{choice.move.x, 0}, choice.jump});
    }
    fly(flight);
  }
  return true;
}

void Flights::fly_far(FlightNode flight, double height) {
  SearchNode& node = flight.node;
  const Player& player = node.solo.player;
  const double heading = node.input.move.x;
  const double low = player.position.y - height;
  for (Ticks tick = 0; tick < longest_flight_seconds * stepper_->space().second; ++tick) {
    stepper_->step(node);
    if (settle(flight)) return;
    if (player.velocity.y <= 0 || player.position.y < low) continue;
    for (const Input& choice : choices_for(flight)) {
      if (choice.move.x != heading || !choice.any_pressed()) continue;
      stepper_->change_input(node, choice);
      ++flight.presses;
      break;
    }
  }
}

void Flights::note_goal(const FlightNode& flight) {
  landings_[the_goal].all.push_back(landing_of(flight));
}

Landing Flights::landing_of(const FlightNode& flight) {
  return {stepper_->mark(flight.node),
          flight.root,
          flight.presses,
          flight.choices,
          flight.node.input.move,
          flight.node.input.jump.held};
}

void Flights::fly(FlightNode flight) {
  const SearchSpace& space = stepper_->space();
  const Player& player = flight.node.solo.player;
  const Ticks time_step = space.time_step;
  bool beside_wall = false;
  Ticks last_choice = flight.node.ticks;
  while (flight.node.ticks < longest_flight_seconds * space.second) {
    const Vec2 was_at = player.position;
    const bool was_rising = player.velocity.y < 0;
    stepper_->step(flight.node, std::max(last_choice + time_step - flight.node.ticks, 1));
    if (settle(flight)) return;

    // The top of a rise and the first touch of a wall are the best moments for a further move.
    const bool meets_wall =
        !std::exchange(beside_wall, !stepper_->is_in_the_open() &&
                                        is_beside_wall(flight.node.solo, space.stage)) &&
        beside_wall;
    const bool peaks = was_rising && player.velocity.y >= 0 && space.strategy->peak(player, space);
    const bool is_special = peaks || meets_wall;
    if (flight.node.ticks - last_choice < time_step && !is_special) continue;
    last_choice = flight.node.ticks;
    if (player.state_info().drives && !player.grounded) continue;
    if (!consider_choices(flight, is_special) ||
        (player.position == was_at && (player.grounded || player.state_info().holds_on))) {
      return;
    }
  }
}

bool Flights::settle(FlightNode& flight) {
  const Player& player = flight.node.solo.player;
  if (player.progress.at_goal) note_goal(flight);
  if (!player.alive()) return true;
  const std::optional<SurfaceId> on = stepper_->space().surfaces.under(flight.node.solo);
  if (!on) flight.has_left = true;
  if (on && *on != from_) land(flight, *on);
  return on && (*on != from_ || flight.has_left || !player.state_info().drives);
}

bool Flights::consider_choices(FlightNode& flight, bool is_special) {
  const SearchSpace& space = stepper_->space();
  const Player& player = flight.node.solo.player;
  if (flight.presses > 0 && space.surfaces.any_below(player.position, nearby * space.tile, from_)) {
    flight.could_have_landed = true;
  }
  StateKey key = key_of(flight).add(is_special ? 1 : 0);
  const bool is_new = is_better_than_before(key, player);
  if (is_new) forks_.push_back(flight);
  const bool goes_a_new_way = is_better_than_before(key.add(flight.node.input.move), player);
  return is_new || goes_a_new_way || flight.choices == 0;
}

void Flights::land(const FlightNode& flight, SurfaceId on) {
  constexpr int most_tries_to_stop = 40;
  Landings& landings = landings_[on];
  const SearchNode& node = flight.node;
  landings.all.push_back(landing_of(flight));
  if (!landings.first) landings.first = node;
  if (landings.at_rest || ++landings.tries_to_stop > most_tries_to_stop) return;
  if (SearchNode stopping = node; stepper_->stop_on(on, stopping)) landings.at_rest = stopping;
}

StateKey Flights::key_of(const FlightNode& flight) const {
  const SearchSpace& space = stepper_->space();
  const Player& player = flight.node.solo.player;
  const auto is_near = [&](ThingKind kind) {
    return space.stage.terrain->index(kind).any_meeting(
        Box::around(player.position, {}).grown(nearby * space.tile));
  };
  // After a second press the ways are many and alike, so places are told apart more coarsely.
  // Not so near a hazard, where the first flight to pass may be one that is about to die.
  const bool coarse = flight.presses > 1 && !is_near(ThingKind::hazard);
  const bool time_matters = flight.presses <= 1 && flight.choices == 0 && is_near(ThingKind::mover);
  StateKey key;
  key.add(player.position / (space.tile * (coarse ? coarse_cell : fine_cell)))
      .add(speed_class(space.relative_velocity(player).x))
      .add(time_matters ? flight.phase : 0);
  space.strategy->add_flight_state(key, flight, space);
  return key;
}

// Of two flights in one place, the one that will peak clearly higher is not a repeat.
bool Flights::is_better_than_before(StateKey key, const Player& player) {
  const SearchSpace& space = stepper_->space();
  const auto peak = static_cast<float>(space.strategy->peak(player, space).value_or(0));
  const auto [known, is_new] = best_peak_.try_emplace(key.bits(), peak);
  if (!is_new && peak < known->second + space.tile) return false;
  known->second = peak;
  return true;
}

}  // namespace jumplab
