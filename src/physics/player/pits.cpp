#include "physics/player/pits.h"

#include <cmath>
#include <utility>

namespace jumplab {
namespace {

constexpr double weight_period = 0.1;      // Seconds, so that the wobble ignores the tick rate.
constexpr double fully_slowed_from = 0.5;  // A strength.

bool is_deep(const PitSamples& samples, const PitTuning& pit) {
  return static_cast<double>(samples.count_inside()) / static_cast<double>(samples.count()) >=
         pit.cover;
}

// Contact time only pauses at first: otherwise tapping in and out would cross any pit.
void stay_clear(Player& player, const Stage& stage) {
  PitMemory& memory = player.pit;
  memory.direction = {};
  if (memory.doomed.running()) return;
  memory.stage = PitStage::none;
  if (!player.grounded || !memory.in_contact.running()) return;
  memory.clear_on_ground.start_or_advance();
  if (memory.clear_on_ground.reached(stage.ticks(stage.tuning.pit.forget) - 1)) memory = {};
}

void redraw_weights_when_due(Player& player, const Stage& stage) {
  Stopwatch& age = player.pit.same_weights;
  age.advance();
  if (age.within(stage.ticks_at_least_one(weight_period))) return;
  age.start();
  player.pit.weights = player.random.fork();
}

// Random weights break the balance between two pits that pull equally.
Vec2 pull_direction(const PitSamples& samples, Random weights, const PitTuning& pit) {
  Vec2 sum;
  for (std::size_t index = 0; index < samples.count(); ++index) {
    const double weight = next_pit_weight(weights, pit);
    if (samples.inside(index)) sum += samples.steps(index) * weight;
  }
  return normalized({sum.x * samples.step().x, sum.y * samples.step().y});
}

PitStage stage_for(double strength) {
  if (strength >= 1) return PitStage::doomed;
  return strength > 0 ? PitStage::slip : PitStage::grace;
}

PitEffect struggle(Player& player, const Stage& stage, bool landed, const PitSamples& samples) {
  const PitTuning& pit = stage.tuning.pit;
  PitMemory& memory = player.pit;
  const bool deep = is_deep(samples, pit);

  memory.clear_on_ground.stop();
  memory.in_contact.start_or_advance();
  if ((deep || landed) && stage.pit_grace) memory.in_contact.skip_to(*stage.pit_grace);

  redraw_weights_when_due(player, stage);
  if (!samples.all_inside()) {
    memory.direction = pull_direction(samples, memory.weights, pit);
  }

  PitEffect effect{pit.curve.at(stage.seconds(memory.in_contact.ticks()))};
  effect.pull = memory.direction * (effect.strength * pit.struggle_speed);
  if (memory.stage != PitStage::doomed) memory.stage = stage_for(effect.strength);
  if (memory.stage != PitStage::slip) return effect;

  const bool grazing = 2 * samples.count_inside() < samples.count();
  if (grazing) effect.pull = effect.pull / 2;
  memory.slipping.start_or_advance();
  effect.teetering = deep && memory.slipping.within(stage.ticks(pit.catch_time)) &&
                     !(landed && samples.all_inside());
  return effect;
}

// In side view a pit acts along the floor only, and leaves gravity alone.
Vec2 along_ground(Vec2 velocity, View view) {
  return view == View::side ? Vec2{velocity.x, 0} : velocity;
}

void set_ground_velocity(PlayerTick& tick, Vec2 velocity) {
  tick.player.velocity.x = velocity.x;
  if (tick.stage.view() == View::top) tick.player.velocity.y = velocity.y;
}

Vec2 without_part_along(Vec2 direction, Vec2 v) {
  return v - direction * std::max(dot(v, direction), 0.0);
}

enum class Depth { shallow, deep, swallowed };

Depth depth_at(const PlayerTick& tick, Vec2 offset) {
  const PitSamples samples(tick.box().moved(offset), tick.stage, tick.around);
  if (samples.all_inside()) return Depth::swallowed;
  return samples.any_inside() && is_deep(samples, tick.tuning().pit) ? Depth::deep : Depth::shallow;
}

// A long move on the ground ends where it first gets deeper into a pit, if it would go past that.
[[gnu::noinline]] Vec2 as_far_as_a_pit(const PlayerTick& tick, Vec2 motion) {
  constexpr double most_looks = 256;
  const Vec2 way = along_ground(motion, tick.stage.view());
  const double stride = std::min(tick.body().width(), tick.body().height()) / 4;
  if (length(way) <= stride ||
      !tick.stage.terrain->index(ThingKind::pit).any_meeting(tick.box().swept(way).grown(stride))) {
    return motion;
  }
  const double looks = std::min(std::ceil(length(way) / stride), most_looks);
  Depth depth = depth_at(tick, {});
  std::optional<double> deeper_at;
  for (int look = 1; look <= looks; ++look) {
    const Depth there = depth_at(tick, way * (look / looks));
    if (deeper_at && there != depth) return motion - way * (1 - *deeper_at);
    if (there > depth) deeper_at = look / looks;
    depth = there;
  }
  return motion;
}

}  // namespace

void feel_pits(PlayerTick& tick) {
  Player& player = tick.player;
  const bool landed = std::exchange(player.just_landed, false);

  const bool is_clear =
      !player.pit.doomed.running() && player.pit.stage != PitStage::doomed &&
      !tick.around.may_meet(ThingKind::pit, tick.box().grown(tick.stage.level().tile / 16));
  if (is_clear && tick.observer == nullptr) return stay_clear(player, tick.stage);

  const bool may_feel = player.grounded && !tick.stage.level().pits.empty();
  const PitSamples samples =
      may_feel ? PitSamples(tick.box(), tick.stage, tick.around) : PitSamples();
  if (samples.any_inside()) {
    tick.pit = struggle(player, tick.stage, landed, samples);
  } else {
    stay_clear(player, tick.stage);
  }
  if (tick.observer != nullptr) {
    tick.observer->pit_samples = samples;
    tick.observer->pit = tick.pit;
  }

  if (player.pit.stage == PitStage::doomed) {
    player.pit.doomed.start_or_advance();
    tick.input = {};
    set_ground_velocity(tick, {});
  }
  const bool timed_out = player.pit.doomed.reached(tick.stage.ticks(tick.tuning().pit.timeout));
  if (timed_out || (samples.all_inside() && !tick.pit.teetering)) {
    tick.die(Death::sinking, Event::fell);
  }
}

void slow_in_pit(PlayerTick& tick, double top_speed) {
  if (tick.player.pit.stage != PitStage::slip) return;
  const double share = std::min(tick.pit.strength / fully_slowed_from, 1.0);
  const double cap = blend(top_speed, tick.tuning().pit.struggle_speed, share);
  set_ground_velocity(tick, capped(along_ground(tick.player.velocity, tick.stage.view()), cap));
}

Vec2 among_pits(PlayerTick& tick, Vec2 own_motion, Vec2 drift) {
  const View view = tick.stage.view();
  const bool holds_all = tick.rules().pits_hold_all_motion;
  const Vec2 pull = tick.pit.pull * tick.stage.dt;
  if (!tick.pit.teetering) {
    const Vec2 motion = own_motion + pull + drift;
    const bool may_step_in = !tick.stage.level().pits.empty() && holds_all &&
                             tick.player.grounded && (view == View::top || motion.y >= 0);
    return may_step_in ? as_far_as_a_pit(tick, motion) : motion;
  }

  const Vec2 inward = tick.player.pit.direction;
  if (tick.rules().less(0, dot(own_motion, inward))) {
    own_motion -= along_ground(own_motion, view);
    set_ground_velocity(tick, {});
  }
  if (holds_all && tick.rules().less(0, dot(drift, inward))) drift -= along_ground(drift, view);
  tick.player.velocity = without_part_along(inward, tick.player.velocity);
  return without_part_along(inward, own_motion + pull) + drift;
}

void tear_from_lip(PlayerTick& tick) {
  if (tick.player.pit.stage != PitStage::slip) return;
  tick.player.pit.slipping.skip_to(tick.stage.ticks(tick.tuning().pit.catch_time));
}

}  // namespace jumplab
