#include "session/run/cues.h"

#include <array>

namespace jumplab {

void CueDetector::listen(const Simulation& simulation) {
  constexpr std::size_t most_waiting = 64;
  if (cues_.size() >= most_waiting) return;
  constexpr auto plain = std::to_array<std::pair<Event, Sound>>(
      {{Event::jump, Sound::jump},        {Event::air_jump, Sound::jump},
       {Event::wall_jump, Sound::jump},   {Event::hop, Sound::jump},
       {Event::dash, Sound::dash},        {Event::climb, Sound::grab},
       {Event::spring, Sound::spring},    {Event::ledge_grab, Sound::grab},
       {Event::ledge_climb, Sound::jump}, {Event::bounce, Sound::spring},
       {Event::swim, Sound::splash},      {Event::stroke, Sound::splash},
       {Event::slide, Sound::slip},       {Event::wall_climb, Sound::grab},
       {Event::pickup, Sound::pickup},    {Event::refill, Sound::refill},
       {Event::crumble, Sound::crack},    {Event::smash, Sound::crack},
       {Event::coin, Sound::coin},        {Event::checkpoint, Sound::checkpoint},
       {Event::fell, Sound::fall},        {Event::hurt, Sound::hurt},
       {Event::crushed, Sound::hurt},     {Event::goal, Sound::goal}});
  const Events events = simulation.report().player.events;
  for (const auto& entry : plain) {
    if (events.has(entry.first)) cues_.push_back({entry.second});
  }
  const Player& before = simulation.world().previous_player;
  const double hardness = simulation.level().view == View::top
                              ? 0.3
                              : before.velocity.y / (28 * simulation.level().tile);
  if (events.has(Event::land) && hardness > 0.05) {
    cues_.push_back({Sound::land, std::min(hardness, 1.0)});
  }
  if (simulation.player().pit.stage >= PitStage::slip && before.pit.stage < PitStage::slip) {
    cues_.push_back({Sound::slip});
  }
  listen_to_balls(simulation);
}

// The more that bounces, the less each is heard, so that a crowd falls silent and does not drone.
void CueDetector::listen_to_balls(const Simulation& simulation) {
  constexpr double earshot_tiles = 20;
  constexpr double least_gap = 0.06;
  constexpr double busy_rate = 8;
  const double dt = simulation.stage().dt;
  int heard = 0;
  double nearest = 1;
  for (const Contact& impact : simulation.report().ball_impacts) {
    const double distance = length(impact.point - simulation.player().position) /
                            (earshot_tiles * simulation.level().tile);
    heard += distance < 1 ? 1 : 0;
    nearest = std::min(nearest, distance);
  }
  bounces_a_second_ += heard - bounces_a_second_ * dt;
  since_bounce_ += dt;
  const double strength = (1 - nearest) / (1 + square(bounces_a_second_ / busy_rate));
  if (since_bounce_ < least_gap || strength < 0.04) return;
  cues_.push_back({Sound::bounce, strength});
  since_bounce_ = 0;
}

}  // namespace jumplab
