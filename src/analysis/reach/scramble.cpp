#include "analysis/reach/scramble.h"

namespace jumplab {

std::deque<Stand> scramble(Scout& scout, Flights& flights, SurfaceId surface, const Walker& first,
                           std::int64_t ticks) {
  const Course& course = scout.course();
  Random random(default_seed, Random::Stream::player);
  const auto below = [&](std::size_t limit) {
    return static_cast<std::size_t>(random.fraction() * static_cast<double>(limit));
  };
  const auto any_heading = [&] {
    return random.fraction() < 0.15 ? Vec2{} : course.headings[below(course.headings.size())];
  };

  std::deque<Stand> stands{{first, false}};
  std::vector<std::vector<std::uint32_t>> by_place{{0}};  // So that no corner is favoured.
  std::unordered_map<std::uint64_t, std::size_t> places;
  const auto keep = [&](const Walker& walker) {
    const std::size_t place =
        places
            .try_emplace(PlaceKey()
                             .add(course.place_on(surface, walker.solo) / course.tile)
                             .add(course.side ? 8 * walker.solo.player.velocity.x /
                                                    std::max(course.top_speed, 1.0)
                                              : 0)
                             .bits(),
                         by_place.size())
            .first->second;
    by_place.resize(std::max(by_place.size(), place + 1));
    by_place[place].push_back(static_cast<std::uint32_t>(stands.size()));
    stands.push_back({{walker.solo, scout.mark(walker)}, false});
  };

  while (scout.ticks_run() < ticks && !scout.must_stop()) {
    const std::vector<std::uint32_t>& here = by_place[below(by_place.size())];
    const std::uint32_t stand = here[below(here.size())];
    Walker walker = stands[stand].walker;
    scout.change_input(walker, {any_heading()});
    bool on_it = true;
    for (std::size_t left = below(static_cast<std::size_t>(course.second)); left > 0 && on_it;
         --left) {
      scout.step(walker);
      on_it = course.surfaces.under(walker.solo) == surface;
    }
    if (on_it) keep(walker);
    if (!walker.solo.player.alive()) continue;
    if (on_it || random.fraction() < 0.7) {
      for (std::size_t late = on_it ? 0 : below(static_cast<std::size_t>(course.beat) + 2);
           late > 0; --late) {
        scout.step(walker);
      }
      scout.change_input(walker, {random.fraction() < 0.7 ? walker.input.move : any_heading(),
                                  {.held = true, .pressed = true}});
    }
    if (const auto back =
            flights.fly_at_random({.walker = walker, .stand = stand, .has_left = !on_it}, random)) {
      keep(*back);
    }
  }
  return stands;
}

}  // namespace jumplab
