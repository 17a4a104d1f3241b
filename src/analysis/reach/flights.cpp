#include "analysis/reach/flights.h"

#include <utility>

#include "physics/player/actions.h"

namespace jumplab {
namespace {

constexpr int longest_flight_seconds = 15;

// In tiles: the cells in which flights count as the same, and what counts as near.
constexpr double fine_cell = 1.25;
constexpr double coarse_cell = 5;
constexpr double nearby = 2;

}  // namespace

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

std::optional<Walker> Flights::fly_at_random(Flyer flyer, Random& random) {
  const Course& course = stepper_->course();
  Walker& walker = flyer.walker;
  const double changes_a_tick = std::max(random.between(-4, 8), 0.0) / course.second;
  if (walker.ticks == 0 && walker.input.jump.pressed) ++flyer.presses;
  for (Ticks tick = 0; tick < longest_flight_seconds * course.second; ++tick) {
    stepper_->step(walker);
    if (settle(flyer)) break;
    if (flyer.died || random.fraction() >= changes_a_tick) continue;
    const std::vector<Input> choices = choices_for(flyer);
    stepper_->change_input(walker, choices.at(static_cast<std::size_t>(
                                       random.fraction() * static_cast<double>(choices.size()))));
    flyer.presses += walker.input.any_pressed() ? 1 : 0;
    ++flyer.choices;
  }
  return course.surfaces.under(walker.solo) == from_ ? std::optional(walker) : std::nullopt;
}

void Flights::fly_far(Flyer flyer, double height) {
  Walker& walker = flyer.walker;
  const Player& player = walker.solo.player;
  const double heading = walker.input.move.x;
  const double low = player.position.y - height;
  for (Ticks tick = 0; tick < longest_flight_seconds * stepper_->course().second; ++tick) {
    stepper_->step(walker);
    if (settle(flyer)) return;
    if (flyer.died || player.velocity.y <= 0 || player.position.y < low) continue;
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
          flyer.walker.input.jump.held,
          flyer.died};
}

void Flights::fly(Flyer flyer) {
  const Course& course = stepper_->course();
  const Player& player = flyer.walker.solo.player;
  const Ticks beat = stepper_->beat();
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
    if (!player.alive() || (player.state_info().drives && !player.grounded)) continue;
    if (!consider_choices(flyer, is_special) ||
        (player.position == was_at && (player.grounded || player.state_info().holds_on))) {
      return;
    }
  }
}

bool Flights::settle(Flyer& flyer) {
  const Player& player = flyer.walker.solo.player;
  if (player.progress.at_goal) note_goal(flyer);
  if (!player.alive()) {
    // A checkpoint that was touched in passing may be the only way onto its ground.
    const std::optional<std::uint32_t> checkpoint = player.progress.checkpoint;
    if (player.since(Since::death).ticks() > 0) return false;
    if (!checkpoint || !respawned_at_.insert(*checkpoint).second) return true;
    stepper_->change_input(flyer.walker, {});
    flyer.died = true;
    return false;
  }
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
  // A way that dies is only better than none.
  if (flyer.died && !landings.only_by_death) return;
  if (!flyer.died && landings.only_by_death) landings = {.only_by_death = false};
  landings.all.push_back(landing_of(flyer));
  if (!landings.first) landings.first = walker;
  const double vx = walker.solo.player.velocity.x;
  std::optional<Walker>& fastest = landings.fastest.at(vx > 0 ? 1 : 0);
  if (!fastest || std::abs(vx) > std::abs(fastest->solo.player.velocity.x)) fastest = walker;
  if (landings.at_rest.contains(flyer.phase) || ++landings.tries_to_stop > most_tries_to_stop) {
    return;
  }
  if (Walker stopping = walker; stepper_->stop_on(on, stopping)) {
    landings.at_rest[flyer.phase] = stopping;
  }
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
  key.add(player.position / (stepper_->grain() * (coarse ? coarse_cell : fine_cell)))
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
  if (!is_new && peak < known->second + stepper_->grain()) return false;
  known->second = peak;
  return true;
}

}  // namespace jumplab
