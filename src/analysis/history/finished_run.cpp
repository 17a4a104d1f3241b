#include "analysis/history/finished_run.h"

#include "physics/world/solo.h"

namespace jumplab {

std::optional<FinishedRun> FinishedRun::of(const Script& script) {
  const Simulation start(script.start());
  Solo solo = Solo::from(start, start.stage());
  FinishedRun run{.places = {solo.player.position}};
  for (TickNumber tick = 1; tick <= script.last_tick(); ++tick) {
    const Events events = solo.step(script.input_at(tick), start.stage()).events;
    run.places.push_back(solo.player.alive() ? std::optional(solo.player.position) : std::nullopt);
    run.seconds = solo.time;
    if (events.has(Event::goal)) return run;
  }
  return std::nullopt;
}

std::optional<Vec2> FinishedRun::place_at(double time) const {
  if (time < 0 || time >= seconds) return std::nullopt;
  const double tick = time / seconds * static_cast<double>(places.size() - 1);
  const std::size_t before = std::min(static_cast<std::size_t>(tick), places.size() - 2);
  const std::optional<Vec2>& from = places[before];
  const std::optional<Vec2>& to = places[before + 1];
  return from && to ? std::optional(blend(*from, *to, tick - static_cast<double>(before)))
                    : std::nullopt;
}

}  // namespace jumplab
