#include "analysis/explain/recent_past.h"

namespace jumplab {
namespace {

// More than this many marks cannot be read anyway.
constexpr std::size_t max_touches = 64;

template <typename Timed>
void forget_before(std::deque<Timed>& things, double time) {
  while (!things.empty() && things.front().time < time) things.pop_front();
}

}  // namespace

void JumpMeter::observe(const Simulation& simulation) {
  const Events events = simulation.report().player.events;
  const bool in_a_leap = last_ && !last_->landed;
  if ((events.has_any_jump() && !in_a_leap) || events.has(Event::hop)) {
    const Vec2 takeoff = simulation.world().previous_player.position;
    last_ = Leap{takeoff, takeoff, takeoff};
  }
  if (!last_ || last_->landed) return;

  const Player& player = simulation.player();
  if (!player.alive()) return last_.reset();
  last_->end = player.position;
  if (player.position.y < last_->apex.y) last_->apex = player.position;
  last_->air_time += simulation.stage().dt;
  last_->landed = player.grounded;
}

void RecentPast::observe(const Simulation& simulation) {
  const World& world = simulation.world();
  if (world.teleports != teleports_) {
    *this = {};
    teleports_ = world.teleports;
  }
  forget_before(trail_, world.time - trail_seconds);
  forget_before(touches_, world.time - contact_seconds);
  trail_.push_back({world.time, world.previous_player.position, world.player.position,
                    simulation.report().player.events, world.player.doing,
                    world.previous_player.velocity, simulation.report().input.move.x,
                    world.player.grounded});
  note_touches(simulation);
  jump_meter_.observe(simulation);
}

void RecentPast::note_touches(const Simulation& simulation) {
  const double now = simulation.world().time;
  for (const Sweep& sweep : simulation.report().player.sweeps()) {
    if (!sweep.contact) continue;
    // Standing on a floor is one lasting touch, not one a tick.
    const auto earlier = std::ranges::find_if(touches_, [&](const Touch& touch) {
      return touch.by_player && touch.contact.id == sweep.contact->id;
    });
    const double began = earlier == touches_.end() ? now : earlier->began;
    if (earlier != touches_.end()) touches_.erase(earlier);
    touches_.push_back({now, *sweep.contact, true, began});
  }
  for (const Contact& impact : simulation.report().ball_impacts) {
    if (touches_.size() >= max_touches) break;
    touches_.push_back({now, impact, false});
  }
}

}  // namespace jumplab
