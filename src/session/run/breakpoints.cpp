#include "session/run/breakpoints.h"

#include <algorithm>
#include <utility>

namespace jumplab {

std::optional<std::string> Breakpoints::check(const Simulation& simulation) {
  const PlayerReport& report = simulation.report().player;
  std::optional<std::string> met;
  if (!std::exchange(was_touching_, is_touching(simulation)) && was_touching_) {
    met = "a touch of the chosen solid";
  }
  report.events.for_each([&](Event event) {
    if (events.has(event)) met = name_of(event);
  });
  if (refused_press && std::ranges::any_of(report.diagnoses(), &PressDiagnosis::is_refusal)) {
    met = "a refused press";
  }
  if (head_bump && report.head_bump) met = "a head bump";
  const PitStage stage = simulation.player().pit.stage;
  if (slip && stage >= PitStage::slip && stage > simulation.world().previous_player.pit.stage) {
    met = name_of(stage);
  }
  return met;
}

bool Breakpoints::is_touching(const Simulation& simulation) const {
  return std::ranges::any_of(simulation.report().player.sweeps(), [&](const Sweep& sweep) {
    return sweep.contact && sweep.contact->id == obstacle;
  });
}

}  // namespace jumplab
