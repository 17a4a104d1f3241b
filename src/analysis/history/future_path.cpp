#include "analysis/history/future_path.h"

#include <algorithm>

#include "physics/world/solo.h"

namespace jumplab {
namespace {

bool teleports_player(const Script::TimedChange& timed) {
  return std::holds_alternative<Restart>(timed.change) ||
         std::holds_alternative<OpenLevel>(timed.change) ||
         std::holds_alternative<PlacePlayer>(timed.change);
}

std::vector<PathPoint> run_player_alone(const Script& script, const Simulation& from,
                                        const Tuning& tuning, TickNumber last_tick) {
  const Stage stage = from.stage().retuned(tuning);
  Solo solo = Solo::from(from, stage);
  const Player& player = solo.player;

  std::vector<PathPoint> path{{player.position}};
  for (TickNumber tick = from.world().tick + 1; tick <= last_tick && player.alive(); ++tick) {
    if (std::ranges::any_of(script.changes_after(tick - 1), teleports_player)) break;
    const Events events = solo.step(script.input_at(tick), stage).events;
    path.push_back({player.position, events});
    if (events.has(Event::goal)) break;
  }
  return path;
}

}  // namespace

FuturePath future_path(const History& history, const Simulation& from, const Tuning& tuning,
                       TickNumber last_tick) {
  const TickNumber first_tick = from.world().tick;
  last_tick = std::min(last_tick, history.last_tick());

  FuturePath path{{from.player().position},
                  run_player_alone(history.script(), from, tuning, last_tick)};
  for (TickNumber tick = first_tick + 1; tick <= last_tick && !history.sample(tick).teleported;
       ++tick) {
    path.played.push_back(history.sample(tick).position);
  }
  for (std::size_t index = 0; index < std::min(path.played.size(), path.retuned.size()); ++index) {
    path.differs = path.differs || path.played[index] != path.retuned[index].position;
  }
  return path;
}

}  // namespace jumplab
