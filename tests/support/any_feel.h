#pragma once

#include "analysis/calibration/trace_fit.h"
#include "analysis/trace/tape_player.h"

namespace jumplab {

// A tuning whose integrator and basic side-view values lie anywhere in the middle of their sliders.
// Each further move of the run and the jump is on in `share_of_extras` of them.
inline Tuning random_feel(Random& random, double share_of_extras) {
  Tuning tuning;
  tuning.world.integrator = random.fraction() < 0.5 ? Integrator::exact : Integrator::euler;
  for (const Parameter& parameter : parameters()) {
    const std::string_view group = parameter.group();
    if ((group != "run" && group != "jump" && group != "player") ||
        parameter.key == "run.sprint_speed" || parameter.unit == Unit::drag ||
        parameter.key == "jump.drop_through") {
      continue;
    }
    const bool is_extra = parameter.extra || parameter.key == "jump.release_cut";
    const double value =
        blend(parameter.slider.min, parameter.slider.max, random.between(0.1, 0.6));
    if (random.fraction() >= (is_extra ? share_of_extras : 1)) continue;
    if (std::holds_alternative<double>(parameter.initial)) parameter.set(tuning, value);
    if (std::holds_alternative<int>(parameter.initial)) parameter.set(tuning, 1);
  }
  return tuning;
}

inline GameTrace game_trace_of(const Start& start, const Tape& tape) {
  GameTrace trace{"game.csv"};
  for (const TraceRow& row : whole_trace(start, tape, max_game_trace_ticks)) {
    trace.positions.push_back(row.position);
  }
  return trace;
}

}  // namespace jumplab
