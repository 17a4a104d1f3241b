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

void Takeoffs::begin(const Stand& first) {
  stood_.insert(stand_key(first.walker).bits());
  stands_.push_back(first);
  if (first.at_rest) return;
  stands_used_ = 1;
  if (surface_ == the_start) launch(0, first.walker, {}, true);
  for (const Vec2 heading : course().settings().headings) {
    surface_ == the_start ? launch(0, first.walker, {heading}, true) : run_from(0, heading);
  }
}

bool Takeoffs::advance() {
  return use_next_stand() || flights_->try_next_choices() ||
         (stands_.front().at_rest && wait_at_next_stand());
}

bool Takeoffs::use_next_stand() {
  if (stands_used_ == stands_.size()) return false;
  const std::uint32_t stand = stands_used_++;
  leave_standing(stand);
  for (const Vec2 heading : course().settings().headings) run_from(stand, heading);
  return true;
}

bool Takeoffs::wait_at_next_stand() {
  // Only now is it known which movers can be met from here.
  if (!movers_near_) movers_near_ = stepper_->movers_met();
  if (movers_near_->empty() || stands_waited_at_ == stands_.size()) return false;
  const std::uint32_t stand = stands_waited_at_++;
  if (stands_[stand].phase > 0) return true;

  const double range = course().jump_range + 2 * course().tile;
  const Vec2 at = stands_[stand].walker.solo.player.position;
  std::set<double> periods;
  for (const std::uint32_t index : *movers_near_) {
    const Mover& mover = course().stage.level().movers[index];
    if (distance_of(mover.path_bounds().nearest_to(at) - at) <= range) periods.insert(mover.period);
  }
  if (!periods.empty()) wait_for_movers(stand, *periods.rbegin(), periods.size() > 1);
  return true;
}

// Departures are spread over the level's clock, so that neighbouring stands leave together. Movers
// of different periods line up anew on later rounds.
void Takeoffs::wait_for_movers(std::uint32_t stand, double period, bool several_periods) {
  constexpr int phases = 10;
  constexpr double longest_period = 60;
  const double interval =
      std::max(std::min(period, longest_period) / phases, 2.0 * course().beat * course().stage.dt);
  const int in_a_round =
      static_cast<int>(std::ceil(std::min(period, longest_period) / interval - 1e-9));
  Walker walker = stands_[stand].walker;
  stepper_->change_input(walker, {});
  double slot = std::floor(walker.solo.time / interval);
  for (int count = 0; count < (several_periods ? 2 : 1) * in_a_round; ++count) {
    slot += count < in_a_round ? 1 : 3;
    while (walker.solo.time < slot * interval) {
      stepper_->step(walker);
      if (course().surfaces.under(walker.solo) == surface_) continue;

      return flights_->launch({.walker = walker, .stand = stand});
    }
    const int phase =
        1 + static_cast<int>(std::fmod(slot, several_periods ? 4 * in_a_round : in_a_round));
    stands_.push_back({{walker.solo, stepper_->mark(walker)}, true, phase});
  }
}

void Takeoffs::run_from(std::uint32_t stand, Vec2 heading) {
  Walker walker = stands_[stand].walker;
  stepper_->change_input(walker, {heading});
  run_.assign(1, walker);
  bool runs_off = false;
  bool at_goal = false;
  Ticks length = course().run_up;
  for (Ticks tick = 0; tick < length || !stands_[stand].at_rest; ++tick) {
    if (stepper_->step(walker) && slides_along_walls()) length = tick + course().run_up;
    const Player& player = walker.solo.player;
    if (player.progress.at_goal && !std::exchange(at_goal, true)) {
      flights_->note_goal({walker, stand});
    }
    runs_off = course().surfaces.under(walker.solo) != surface_;
    if (runs_off) break;
    run_.push_back(walker);
    if (player.velocity == Vec2{} || tick > course().settings().longest_run * course().run_up) {
      break;
    }
  }
  leave_along(stand, runs_off);
  if (runs_off) leave_past_edge(stand, run_.back());
  if (!stands_[stand].at_rest) return;
  add_stands_along();
  after_run(runs_off, heading);
}

void Takeoffs::leave_along(std::uint32_t stand, bool runs_off) {
  const bool stopped = run_.back().solo.player.velocity == Vec2{};
  const double range = takeoff_range(runs_off);
  for (std::size_t tick = run_.size(); tick-- > 0;) {
    const Walker& walker = run_[tick];
    const std::size_t from_end = run_.size() - 1 - tick;
    const bool near_end = from_end < 2 && (runs_off || stopped);
    const double to_end = length(run_.back().solo.player.position - walker.solo.player.position);
    if (to_end > range) return;
    take_off(stand, walker, near_end ? spacing_at_an_edge : usual_spacing);
  }
}

// In coyote time, or on a pit's lip.
void Takeoffs::leave_past_edge(std::uint32_t stand, Walker walker) {
  StateKey key;
  key.add(course().place_on(surface_, walker.solo) /
          (course().tile * course().settings().edge_spacing))
      .add(course().relative_velocity(walker.solo.player) * 4)
      .add(walker.input.move)
      .add(stands_[stand].phase);
  if (!took_off_.insert(key.add(-1).bits()).second) return;
  flights_->launch({walker, stand, stands_[stand].phase});
  at_edge(stand);

  const Player& player = walker.solo.player;
  for (Ticks past = 0; past < course().second; ++past) {
    stepper_->step(walker);
    const Ticks left = coyote_left(player, course().stage) - 1;
    const bool can_jump = has_footing(player) || (!player.grounded && left > 0);
    if (!can_jump || !player.alive() || course().surfaces.under(walker.solo)) return;
    if (player.grounded || left == 1 || past % (course().beat / 2 + 1) == 0) {
      take_off(stand, walker, spacing_at_an_edge, true);
    }
  }
}

// Unless one has already left from within `spacing` tiles of there, at much the same speed.
void Takeoffs::take_off(std::uint32_t stand, const Walker& walker, double spacing, bool has_left) {
  const Vec2 heading = walker.input.move;
  const Vec2 place = course().place_on(surface_, walker.solo);
  // A little over a whole number, so that top speed is in a class of its own.
  const double speed_classes = spacing == usual_spacing ? 1.01 : 3.02;
  const double speed = std::abs(dot(walker.solo.player.velocity, normalized(heading))) /
                       std::max(course().top_speed, 1.0);
  StateKey key;
  key.add(dot(place, normalized(heading)) / (spacing * course().tile))
      .add(cross(place, normalized(heading)) / (course().tile * course().settings().lane_width))
      .add(spacing / spacing_at_an_edge)
      .add(speed * speed_classes)
      .add(heading)
      .add(stands_[stand].phase);
  if (!took_off_.insert(key.bits()).second) return;

  launch(stand, walker, {heading, full_jump}, has_left);
  after_take_off(stand, walker, has_left);
}

void Takeoffs::launch(std::uint32_t stand, Walker walker, const Input& input, bool has_left) {
  stepper_->change_input(walker, input);
  flights_->launch(
      {.walker = walker, .stand = stand, .phase = stands_[stand].phase, .has_left = has_left});
}

void Takeoffs::add_stands_along() {
  const auto stride = static_cast<std::size_t>(course().beat);
  for (std::size_t tick = (run_.size() - 1) % stride; tick < run_.size(); tick += stride) {
    const StateKey key = stand_key(run_[tick]);
    if (!stood_.contains(key.bits())) add_stand(run_[tick], key);
  }
}

bool Takeoffs::add_stand(Walker walker, StateKey key) {
  if (!stepper_->stop_on(surface_, walker)) return false;
  stood_.insert(key.bits());
  stands_.push_back({{walker.solo, stepper_->mark(walker)}});
  return true;
}

StateKey Takeoffs::stand_key(const Walker& walker) const {
  return StateKey()
      .add(course().place_on(surface_, walker.solo) /
           (course().settings().stand_spacing * course().tile))
      .add(0);
}

bool is_beside_wall(const Solo& solo, const Stage& stage) {
  return stage.tuning.wall.jump &&
         wall_to_jump_off(solo.player, stage, Surroundings(stage, solo.time, solo.time)) != 0;
}

double speed_class(double share) {
  return std::clamp(std::round(share), -2.0, 2.0);
}

void Flights::launch(Flyer flyer) {
  const Input& input = flyer.walker.input;
  if (flyer.walker.ticks == 0 && input.any_pressed()) ++flyer.presses;
  fly(flyer);
}

bool Flights::try_next_choices() {
  if (forks_.empty()) return false;
  Flyer fork = forks_.front();
  forks_.pop_front();

  const std::vector<Input> choices = choices_for(fork);
  fork.walker.node = stepper_->mark(fork.walker);
  fork.walker.ticks = 0;
  ++fork.choices;
  for (const Input& choice : choices) {
    Flyer flyer = fork;
    flyer.walker.input = stepper_->course().at_full_speed(choice);
    if (choice.any_pressed()) ++flyer.presses;
    if (choice.dash.pressed) {  // The aim is part of the press.
      stepper_->step(flyer.walker);
      if (settle(flyer)) continue;
      stepper_->change_input(flyer.walker, {{choice.move.x, 0}, choice.jump});
    }
    fly(flyer);
  }
  return true;
}

void Flights::fly_far(Flyer flyer, double height) {
  Walker& walker = flyer.walker;
  const Player& player = walker.solo.player;
  const double heading = walker.input.move.x;
  const double low = player.position.y - height;
  for (Ticks tick = 0; tick < longest_flight_seconds * stepper_->course().second; ++tick) {
    stepper_->step(walker);
    if (settle(flyer)) return;
    if (player.velocity.y <= 0 || player.position.y < low) continue;
    for (const Input& choice : choices_for(flyer)) {
      if (choice.move.x != heading || !choice.any_pressed()) continue;
      stepper_->change_input(walker, choice);
      ++flyer.presses;
      break;
    }
  }
}

void Flights::note_goal(const Flyer& flyer) {
  landings_[the_goal].all.push_back(landing_of(flyer));
}

Landing Flights::landing_of(const Flyer& flyer) {
  return {stepper_->mark(flyer.walker),
          flyer.stand,
          flyer.presses,
          flyer.choices,
          flyer.walker.input.move,
          flyer.walker.input.jump.held};
}

void Flights::fly(Flyer flyer) {
  const Course& course = stepper_->course();
  const Player& player = flyer.walker.solo.player;
  const Ticks beat = course.beat;
  bool beside_wall = false;
  Ticks last_choice = flyer.walker.ticks;
  while (flyer.walker.ticks < longest_flight_seconds * course.second) {
    const Vec2 was_at = player.position;
    const bool was_rising = player.velocity.y < 0;
    stepper_->step(flyer.walker, std::max(last_choice + beat - flyer.walker.ticks, 1));
    if (settle(flyer)) return;

    // The top of a rise and the first touch of a wall are the best moments for a further move.
    const bool meets_wall =
        !std::exchange(beside_wall, !stepper_->is_in_the_open() &&
                                        is_beside_wall(flyer.walker.solo, course.stage)) &&
        beside_wall;
    const bool peaks =
        was_rising && player.velocity.y >= 0 && course.strategy->peak(player, course);
    const bool is_special = peaks || meets_wall;
    if (flyer.walker.ticks - last_choice < beat && !is_special) continue;
    last_choice = flyer.walker.ticks;
    if (player.state_info().drives && !player.grounded) continue;
    if (!consider_choices(flyer, is_special) ||
        (player.position == was_at && (player.grounded || player.state_info().holds_on))) {
      return;
    }
  }
}

bool Flights::settle(Flyer& flyer) {
  const Player& player = flyer.walker.solo.player;
  if (player.progress.at_goal) note_goal(flyer);
  if (!player.alive()) return true;
  const std::optional<SurfaceId> on = stepper_->course().surfaces.under(flyer.walker.solo);
  if (!on) flyer.has_left = true;
  if (on && *on != from_) land(flyer, *on);
  return on && (*on != from_ || flyer.has_left || !player.state_info().drives);
}

bool Flights::consider_choices(Flyer& flyer, bool is_special) {
  const Course& course = stepper_->course();
  const Player& player = flyer.walker.solo.player;
  if (flyer.presses > 0 &&
      course.surfaces.any_below(player.position, nearby * course.tile, from_)) {
    flyer.could_have_landed = true;
  }
  StateKey key = key_of(flyer).add(is_special ? 1 : 0);
  const bool is_new = is_better_than_before(key, player);
  if (is_new) forks_.push_back(flyer);
  const bool goes_a_new_way = is_better_than_before(key.add(flyer.walker.input.move), player);
  return is_new || goes_a_new_way || flyer.choices == 0;
}

void Flights::land(const Flyer& flyer, SurfaceId on) {
  constexpr int most_tries_to_stop = 40;
  Landings& landings = landings_[on];
  const Walker& walker = flyer.walker;
  landings.all.push_back(landing_of(flyer));
  if (!landings.first) landings.first = walker;
  if (landings.at_rest || ++landings.tries_to_stop > most_tries_to_stop) return;
  if (Walker stopping = walker; stepper_->stop_on(on, stopping)) landings.at_rest = stopping;
}

StateKey Flights::key_of(const Flyer& flyer) const {
  const Course& course = stepper_->course();
  const Player& player = flyer.walker.solo.player;
  const auto is_near = [&](ThingKind kind) {
    return course.stage.terrain->index(kind).any_meeting(
        Box::around(player.position, {}).grown(nearby * course.tile));
  };
  // After a second press the ways are many and alike, so places are told apart more coarsely.
  // Not so near a hazard, where the first flight to pass may be one that is about to die.
  const bool coarse = flyer.presses > 1 && !is_near(ThingKind::hazard);
  const bool time_matters = flyer.presses <= 1 && flyer.choices == 0 && is_near(ThingKind::mover);
  StateKey key;
  key.add(player.position / (course.tile * (coarse ? coarse_cell : fine_cell)))
      .add(speed_class(course.relative_velocity(player).x))
      .add(time_matters ? flyer.phase : 0);
  course.strategy->add_flight_state(key, flyer, course);
  return key;
}

// Of two flights in one place, the one that will peak clearly higher is not a repeat.
bool Flights::is_better_than_before(StateKey key, const Player& player) {
  const Course& course = stepper_->course();
  const auto peak = static_cast<float>(course.strategy->peak(player, course).value_or(0));
  const auto [known, is_new] = best_peak_.try_emplace(key.bits(), peak);
  if (!is_new && peak < known->second + course.tile) return false;
  known->second = peak;
  return true;
}

}  // namespace jumplab
