#include "analysis/feel/fit.h"

#include <algorithm>
#include <cmath>

#include "analysis/feel/measure.h"
#include "analysis/feel/motions.h"
#include "analysis/feel/solve.h"

namespace jumplab {
namespace {

bool meets(double length, double target) {
  return Range{-shortfall_tolerance, length_tolerance}.contains(length - target);
}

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

// By the hop's time, and by the walk's speed for what is less than a tick.
void fit_hop_to(Tuning& tuning, const Probe& probe, double length) {
  if (tuning.walk.speed == 0) return;
  const int rate = tuning.world.tick_rate;
  turn_knob(tuning, {"hop.time", {1.0 / rate, find_parameter("hop.time")->allowed().max}}, probe,
            length);

  const Ticks ticks = std::max(1, to_ticks(tuning.hop.time, rate));
  const double seconds = static_cast<double>(ticks) / rate;
  const auto will_do = [&](double value) { return std::abs(value - seconds) * rate < 0.25; };
  tuning.hop.time = roundest(seconds, will_do).value_or(seconds);
  if (!meets(probe(tuning), length)) {
    turn_knob(tuning, Knob::of("walk.speed"), probe, length);
  }
}

// A move that is asked about is switched on.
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

std::optional<Apex> full_rise(const Tuning& tuning, double most_seconds = longest_trial_seconds) {
  return rise_of(Trial(tuning, View::side), held_jump_input,
                 to_ticks(most_seconds, tuning.world.tick_rate));
}

// Stretches the rise in time. The hold keeps its share of it.
void fit_time_to_apex(Tuning& tuning, Ticks wanted, std::optional<Apex> present) {
  JumpTuning& jump = tuning.jump;
  const double rate = tuning.world.tick_rate;
  const double seconds = wanted / rate;
  if (jump.hold_time > 0) {
    const double share =
        present && present->ticks > 0 ? jump.hold_time * rate / present->ticks : 0.5;
    const double held_ticks = std::min(std::round(share * wanted), wanted - 1.0);
    jump.hold_time =
        tidied(std::min(held_ticks / rate, find_parameter("jump.hold_time")->allowed().max));
  }
  const auto ticks_for = [&](double seconds_to_stop) {
    jump.gravity = jump.speed / seconds_to_stop;
    const auto apex = full_rise(tuning, seconds + 1 / rate);
    return apex ? apex->ticks : wanted + 2;
  };
  jump.gravity = jump.speed / middle_of_step(ticks_for, wanted, seconds, {1e-6, 1e5});
}

// Scaling these together stretches the rise in height, and leaves its timing alone.
void scale_rise(JumpTuning& jump, double factor) {
  const auto room = [](std::string_view key, double value) {
    return value > 0 ? find_parameter(key)->allowed().max / value * (1 - 1e-12) : endless;
  };
  factor = std::min({factor, room("jump.speed", jump.speed), room("jump.gravity", jump.gravity),
                     room("jump.apex_speed", jump.apex_speed)});
  for (double* value : {&jump.speed, &jump.gravity, &jump.apex_speed}) *value *= factor;
}

void fit_height(Tuning& tuning, double height) {
  // More than once, because the top fall speed can touch the last tick and is not scaled.
  for (int round = 0; round < 4; ++round) {
    const auto apex = full_rise(tuning);
    scale_rise(tuning.jump, apex && apex->height > 0 ? height / apex->height : 1);
  }
  const auto exact = full_rise(tuning);
  // A rise that stops dead on a tick gains one if rounding favours it, which more gravity prevents.
  for (const auto& [digits, push] :
       {std::pair{2, 1.0}, {3, 1.0}, {4, 1.0}, {5, 1.0}, {5, 1.0001}, {8, 1.0}, {8, 1.0000001}}) {
    Tuning tidy = tuning;
    tidy.jump.gravity =
        std::min(tidy.jump.gravity * push, find_parameter("jump.gravity")->allowed().max);
    for (double* value : {&tidy.jump.speed, &tidy.jump.gravity, &tidy.jump.apex_speed}) {
      *value = tidied(*value, digits);
    }
    std::optional<Apex> rounded = full_rise(tidy);
    // Rounding may have left it short, by a few of the last digit.
    constexpr int most_steps = 20;
    const double speed = tidy.jump.speed;
    for (int step = 1; digits >= 5 && step <= most_steps && rounded &&
                       rounded->height < height - shortfall_tolerance;
         ++step) {
      tidy.jump.speed = std::min(tidied(speed * (1 + step * std::pow(10.0, -digits)), digits),
                                 find_parameter("jump.speed")->allowed().max);
      rounded = full_rise(tidy);
    }
    if (exact && rounded && rounded->ticks == exact->ticks && meets(rounded->height, height) &&
        rounded->height - height < (digits < 5 ? rounding_tolerance : length_tolerance / 2)) {
      tuning = tidy;
      return;
    }
  }
}

void fit_rise(Tuning& tuning, std::optional<double> height, std::optional<double> seconds) {
  auto present = full_rise(tuning);
  if (!present || present->ticks == 0) {  // There is no jump to keep anything of.
    const JumpTuning usual = Tuning().for_tile(tuning.world.tile).jump;
    tuning.jump.speed = usual.speed;
    tuning.jump.gravity = usual.gravity;
    if (tuning.jump.apex_gravity_scale == 0) tuning.jump.apex_gravity_scale = 1;
    present = full_rise(tuning);
  }
  if (seconds) {
    const Ticks wanted = std::max(1, to_ticks(*seconds, tuning.world.tick_rate));
    // The middle of the tick is where the textbook's round constants are.
    const bool is_met =
        present && present->ticks == wanted &&
        std::abs(height.value_or(present->height) - present->height) < rounding_tolerance;
    if (!is_met) fit_time_to_apex(tuning, wanted, present);
  }
  fit_height(tuning, height.value_or(present ? present->height : tuning.world.tile));
}

// By whichever way the tuning already shortens a jump, and by the others if that is not enough.
// Release gravity stays at 1 or more: with less, letting go early would jump higher.
bool shorten_tap_to(Tuning& tuning, double height) {
  const Probe tap = [](const Tuning& tried) {
    const Trial trial(tried, View::side);
    const auto apex = rise_of(trial, tapped_jump_input, trial.patience());
    return apex ? apex->height : endless;
  };
  const JumpTuning& jump = tuning.jump;
  const Knob cut{"jump.release_cut", {1e-4, 1}};
  std::vector<Knob> knobs;
  if (jump.release_cap > 0) {
    knobs.push_back({"jump.release_cap", {1e-3, std::max(jump.speed, 1.0)}});
  }
  if (jump.release_cut < 1) knobs.push_back(cut);
  knobs.push_back({"jump.release_gravity_scale", {1, 100}, false});
  knobs.push_back(cut);
  return std::ranges::any_of(
      knobs, [&](const Knob& knob) { return turn_knob(tuning, knob, tap, height); });
}

// A tap gains nothing from the hold or the hang. For a higher one, take-off speed must do more of
// the full jump's work.
void fit_tap(Tuning& tuning, double height) {
  const auto full = full_rise(tuning);
  if (!full || full->ticks == 0) return;
  JumpTuning& jump = tuning.jump;
  const double rate = tuning.world.tick_rate;
  const double shorter = std::ceil(jump.hold_time * rate / 8) / rate;
  while (!shorten_tap_to(tuning, std::min(height, full->height))) {
    const auto tap = rise_of(Trial(tuning, View::side), tapped_jump_input, full->ticks + 1);
    if (!tap || tap->height > height || (jump.hold_time == 0 && jump.apex_speed == 0)) return;
    if (jump.hold_time == 0) {
      jump.apex_speed = jump.apex_speed > jump.speed / 16 ? jump.apex_speed / 2 : 0;
    }
    jump.hold_time = jump.hold_time > 1.01 * shorter ? jump.hold_time - shorter : 0;
    fit_time_to_apex(tuning, full->ticks, full);
    fit_height(tuning, full->height);
  }
}

// By fall gravity. The top fall speed is raised if it stands in the way.
void fit_air_time(Tuning& tuning, double seconds) {
  JumpTuning& jump = tuning.jump;
  const Ticks wanted = to_ticks(seconds, tuning.world.tick_rate);
  const auto ticks_for = [&](double scale) {
    jump.fall_gravity_scale = scale;
    const auto flight = flight_of(Trial(tuning, View::side), held_jump_input);
    return flight ? static_cast<Ticks>(flight->size()) - 1 : wanted + 2;
  };
  const auto full = full_rise(tuning);
  if (!full || wanted <= full->ticks || ticks_for(jump.fall_gravity_scale) == wanted) return;
  const JumpTuning before = jump;

  const double falling = static_cast<double>(wanted - full->ticks) / tuning.world.tick_rate;
  const double landing_speed = tidied(2 * full->height / falling, 2);
  if (full->height / falling > 0.75 * jump.max_fall) {
    jump.max_fall = std::min(landing_speed, find_parameter("jump.max_fall")->allowed().max);
  }
  const double most = find_parameter("jump.fall_gravity_scale")->allowed().max;
  const double exact = 1 / middle_of_step([&](double inverse) { return ticks_for(1 / inverse); },
                                          wanted, 1, {1 / most, 1e3});
  const auto will_do = [&](double scale) { return scale <= most && ticks_for(scale) == wanted; };
  // What cannot be met is not worth a top fall speed that would stay.
  if (!roundest(exact, will_do) && !will_do(tidied(exact))) jump = before;
}

// The fall alone takes up a change of air time, unless that would make it under half as long as the
// rise. The whole jump is then made quicker.
std::optional<double> time_to_apex_for(const Tuning& tuning, const Figures& targets) {
  const std::optional<double> air_time = targets[Figure::air_time];
  if (targets[Figure::time_to_apex] || !air_time) return targets[Figure::time_to_apex];
  if (const auto fall = targets[Figure::time_to_fall]) return std::max(*air_time - *fall, 0.0);

  const Figures present = measure(tuning, View::side).figures;
  const double rise = present[Figure::time_to_apex].value_or(0);
  if (*air_time >= 1.5 * rise) return std::nullopt;
  return *air_time * rise / present[Figure::air_time].value_or(2 * rise);
}

void fit_distance(Tuning& tuning, double distance) {
  const Probe jumped = [](const Tuning& tried) {
    const auto flight = flight_of(at_top_speed(Trial(tried, View::side)), forward_jump_input);
    return flight ? flight->back().x : endless;
  };
  if (jumped(tuning) == endless) return;
  turn_knob(tuning, Knob::of("run.speed"), jumped, distance);
}

void fit_speeding_up(Tuning& tuning, View view, double seconds) {
  double& accel = view == View::side ? tuning.run.accel : tuning.walk.accel;
  const double speed = Trial(tuning, view).top_speed();
  if (speed == 0) return;
  const Ticks wanted = std::max(1, to_ticks(seconds, tuning.world.tick_rate));
  const auto ticks_for = [&](double seconds_to_speed) {
    accel = speed / seconds_to_speed;
    const auto change = speeding_up(Trial(tuning, view), wanted + 1);
    return change ? static_cast<Ticks>(change->size()) - 1 : wanted + 2;
  };
  const double most = find_parameter("run.accel")->allowed().max;
  const double exact = speed / middle_of_step(ticks_for, wanted, seconds, {speed / most, 1e5});
  const auto will_do = [&](double value) {
    return value <= most && ticks_for(speed / value) == wanted;
  };
  accel = roundest(exact, will_do).value_or(tidied(exact));
}

void fit_stopping(Tuning& tuning, View view, double distance) {
  const Probe slid = [view](const Tuning& tried) {
    const auto change = stopping(Trial(tried, view));
    return change ? change->back().distance : endless;
  };
  const std::string_view key = view == View::side ? "run.decel" : "walk.friction";
  turn_knob(tuning, Knob::of(key, false), slid, distance);
}

std::vector<Miss> misses_of(const Tuning& tuning, const Figures& targets) {
  const Figures found = measure(tuning);
  std::vector<Miss> misses;
  for (const FigureInfo& info : figures) {
    const std::optional<double> wanted = targets[info.figure];
    const std::optional<double> got = found[info.figure];
    if (!wanted) continue;
    const bool is_met = got && (info.quantity == Quantity::length
                                    ? meets(*got, *wanted)
                                    : std::abs(*got - *wanted) <= 1.0 / tuning.world.tick_rate);
    if (!is_met) {
      misses.push_back({info.figure, *wanted, got});
    }
  }
  return misses;
}

}  // namespace

double jump_speed_under_euler(Tuning tuning) {
  const std::optional<Apex> tuned = full_rise(tuning);
  if (!tuned || tuned->ticks == 0 || tuning.world.integrator == Integrator::euler) {
    return tuning.jump.speed;
  }
  tuning.world.integrator = Integrator::euler;
  const Probe height = [](const Tuning& tried) {
    return full_rise(tried).value_or(Apex{endless}).height;
  };
  turn_knob(tuning, Knob::of("jump.speed"), height, tuned->height);
  return tuning.jump.speed;
}

// Each step leaves alone what the ones before it have set.
Fit fit(const Tuning& start, const Figures& targets) {
  Tuning tuning = start;
  if (const auto time = time_to_apex_for(start, targets); time || targets[Figure::jump_height]) {
    fit_rise(tuning, targets[Figure::jump_height], time);
  }
  if (const auto height = targets[Figure::tap_height]) fit_tap(tuning, *height);
  if (const auto time = targets[Figure::time_to_fall]) {
    const Ticks rising = full_rise(tuning).value_or(Apex{}).ticks;
    fit_air_time(tuning, *time + static_cast<double>(rising) / tuning.world.tick_rate);
  }
  if (const auto time = targets[Figure::air_time]) fit_air_time(tuning, *time);
  if (const auto distance = targets[Figure::jump_distance]) fit_distance(tuning, *distance);
  if (const auto time = targets[Figure::time_to_top_speed]) {
    fit_speeding_up(tuning, View::side, *time);
  }
  if (const auto slide = targets[Figure::stop_distance]) fit_stopping(tuning, View::side, *slide);
  if (tuning.walk.model == WalkModel::smooth) {
    if (const auto time = targets[Figure::walk_time_to_top_speed]) {
      fit_speeding_up(tuning, View::top, *time);
    }
    if (const auto slide = targets[Figure::walk_stop_distance]) {
      fit_stopping(tuning, View::top, *slide);
    }
  }
  fit_further_moves(tuning, targets);
  if (const auto length = targets[Figure::hop_distance]) {
    fit_hop_to(tuning, probe_of(hop_distance), *length);
  }
  if (const auto width = targets[Figure::widest_hopped_pit]) {
    fit_hop_to(tuning, probe_of(widest_pit), *width);
  }
  return {tuning, misses_of(tuning, targets)};
}

}  // namespace jumplab
