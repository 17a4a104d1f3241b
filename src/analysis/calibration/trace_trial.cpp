#include "analysis/calibration/trace_trial.h"

#include "analysis/trace/tape_player.h"
#include "physics/world/solo.h"

namespace jumplab {
namespace {

Solo solo_at_spawn(const Stage& stage, Seed seed) {
  Solo solo = Solo::at(stage.level().spawn, stage);
  solo.player.random = Random(seed, Random::Stream::player);
  return solo;
}

void apply_to_solo(const Change& change, Solo& solo, const Stage& stage, Seed seed) {
  if (std::holds_alternative<Restart>(change)) solo = solo_at_spawn(stage, seed);
  const auto* const place = std::get_if<PlacePlayer>(&change);
  if (place == nullptr) return;
  place_player(solo.player, place->at, stage, Surroundings(stage, solo.time, solo.time));
  if (place->respawn_there) solo.player.progress = {.respawn_point = place->at};
}

// A miss in position is also one in speed, unless something stopped the move.
void pull_onto_trace(Player& player, Vec2 error, double gain, const PlayerOutcome& outcome,
                     const Stage& stage) {
  player.position += error;
  if (outcome.teleported) return;
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (!outcome.blocked || player.velocity[axis] != 0) {
      player.velocity[axis] += gain * error[axis] / stage.dt;
    }
  }
}

}  // namespace

TraceTrial::TraceTrial(Start start, const Tape& tape, const GameTrace& trace)
    : start_(std::move(start)) {
  TapePlayer player(tape, Simulation(start_));
  for (const Vec2 position : trace.positions) {
    if (player.ticks_left() == 0) break;
    Step& step = steps_.emplace_back();
    step.input =
        player.next_input([&](const Change& change) { step.changes_before.push_back(change); });
    step.position = position;
  }
}

TraceTrial::Errors TraceTrial::play(const Tuning& tuning, Mode mode, double most) {
  const Stage stage(start_.terrain, tuning);
  Solo solo = solo_at_spawn(stage, start_.seed);
  Errors errors;
  errors.by_tick.reserve(steps_.size());
  for (const Step& step : steps_) {
    for (const Change& change : step.changes_before) {
      apply_to_solo(change, solo, stage, start_.seed);
    }
    const PlayerOutcome outcome = solo.step(step.input, stage);
    const Vec2 error = errors.by_tick.emplace_back(step.position - solo.player.position);
    errors.sum += mode.pulls_back ? std::abs(error.x) + std::abs(error.y) : dot(error, error);
    if (errors.sum > most) break;
    if (mode.pulls_back) pull_onto_trace(solo.player, error, mode.speed_gain, outcome, stage);
  }
  ticks_played_ += std::ssize(errors.by_tick);
  return errors;
}

}  // namespace jumplab
