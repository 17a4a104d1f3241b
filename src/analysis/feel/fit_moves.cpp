#include "analysis/feel/fit_moves.h"

#include <algorithm>
#include <cmath>

#include "analysis/feel/further_moves.h"
#include "analysis/feel/knob.h"
#include "analysis/feel/motions.h"
#include "analysis/feel/solve.h"

namespace jumplab {
namespace {

Probe probe_of(std::optional<double> (*figure)(const Tuning&)) {
  return [figure](const Tuning& tuning) { return figure(tuning).value_or(endless); };
}

std::optional<double> hop_distance(const Tuning& tuning) {
  const auto hop = flight_of(at_top_speed(Trial(tuning, View::top)), forward_jump_input);
  return hop ? std::optional(hop->back().x) : std::nullopt;
}

std::optional<double> widest_pit(const Tuning& tuning) {
  return widest_hopped_pit(Trial(tuning, View::top), hop_distance(tuning).value_or(0));
}

void fit_hop_to(Tuning& tuning, const Probe& probe, double length) {
  if (tuning.walk.speed == 0) return;
  const int rate = tuning.world.tick_rate;
  turn_knob(tuning, {"hop.time", {1.0 / rate, find_parameter("hop.time")->allowed().max}}, probe,
            length);

  const Ticks ticks = std::max(1, to_ticks(tuning.hop.time, rate));
  const double seconds = static_cast<double>(ticks) / rate;
  const auto will_do = [&](double value) { return std::abs(value - seconds) * rate < 0.25; };
  tuning.hop.time = roundest(seconds, will_do).value_or(seconds);
  if (std::abs(probe(tuning) - length) > length_tolerance) {
    turn_knob(tuning, Knob::of("walk.speed"), probe, length);
  }
}

}  // namespace

void fit_further_moves(Tuning& tuning, const Figures& targets) {
  if (const auto length = targets[Figure::dash_length]) {
    tuning.dash.enabled = true;
    turn_knob(tuning, Knob::of("dash.speed"), probe_of(dash_length), *length);
  }
  if (const auto height = targets[Figure::air_jump_height]) {
    tuning.jump.air_jumps = std::max(tuning.jump.air_jumps, 1);
    turn_knob(tuning, Knob::of("jump.air_jump_scale"), probe_of(air_jump_height), *height);
  }
  if (const auto height = targets[Figure::wall_jump_height]) {
    tuning.wall.jump = true;
    turn_knob(tuning, Knob::of("wall.jump_speed"), probe_of(wall_jump_height), *height);
  }
}

void fit_hop(Tuning& tuning, const Figures& targets) {
  if (const auto length = targets[Figure::hop_distance]) {
    fit_hop_to(tuning, probe_of(hop_distance), *length);
  }
  if (const auto width = targets[Figure::widest_hopped_pit]) {
    fit_hop_to(tuning, probe_of(widest_pit), *width);
  }
}

}  // namespace jumplab
