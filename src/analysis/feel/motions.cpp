#include "analysis/feel/motions.h"

#include <utility>

namespace jumplab {

std::optional<Apex> rise_of(Trial trial, const Input& takeoff, Ticks patience) {
  Apex apex;
  for (Input input = takeoff; apex.ticks <= patience; input = input.held_on()) {
    trial.step(input);
    const double height = -trial.offset().y;
    if (height <= apex.height) return apex;
    apex = {height, apex.ticks + 1};
  }
  return std::nullopt;
}

std::optional<Flight> flight_of(Trial trial, const Input& takeoff) {
  const Vec2 start = trial.offset();
  Flight flight{Vec2{}};
  const auto landed = [&] {
    flight.push_back(trial.offset() - start);
    return trial.player().grounded;
  };
  if (!trial.step_until(takeoff, landed)) return std::nullopt;
  return flight;
}

std::optional<SpeedChange> speeding_up(Trial trial, Ticks patience) {
  const double reached = trial.top_speed() * (1 - 1e-12);  // Capping a vector rounds.
  SpeedChange change{{}};
  while (change.back().speed < reached) {
    if (std::ssize(change) > patience) return std::nullopt;
    trial.step(forward_input);
    if (trial.player().velocity.x <= change.back().speed) return std::nullopt;
    change.push_back({trial.offset().x, trial.player().velocity.x});
  }
  return change;
}

std::optional<SpeedChange> stopping(Trial trial) {
  trial.set_to_top_speed();
  SpeedChange change{{0, trial.top_speed()}};
  while (change.back().speed > 0) {
    if (std::ssize(change) > trial.patience()) return std::nullopt;
    trial.step({});
    if (trial.player().velocity.x >= change.back().speed) return std::nullopt;
    change.push_back({trial.offset().x, trial.player().velocity.x});
  }
  return change;
}

Trial at_top_speed(Trial trial) {
  trial.set_to_top_speed();
  return trial;
}

}  // namespace jumplab
