#include "analysis/reach/survey.h"

#include <algorithm>

#include "analysis/reach/flights.h"

namespace jumplab {
namespace {

// A spread of the simplest landings of each style, with the simplest styles first.
std::vector<Landing> seeds_among(std::vector<Landing> landings) {
  constexpr std::size_t most_of_a_style = 3;
  constexpr std::size_t most_for_a_number_of_presses = 12;

  const auto style = [](const Landing& landing) {
    return std::tuple(landing.presses, landing.heading.x, landing.heading.y, landing.held);
  };

  std::ranges::stable_sort(landings, {}, [&](const Landing& landing) {
    return std::pair(style(landing), landing.choices);
  });

  std::vector<Landing> seeds;
  for (auto first = landings.begin(), end = first; first != landings.end(); first = end) {
    end = std::find_if(first, landings.end(),
                       [&](const Landing& other) { return style(other) != style(*first); });
    const auto simplest = static_cast<std::size_t>(std::count_if(
        first, end, [&](const Landing& other) { return other.choices == first->choices; }));
    const std::size_t count = std::min(simplest, most_of_a_style);
    for (std::size_t index = 0; index < count; ++index) {
      seeds.push_back(first[static_cast<std::ptrdiff_t>((2 * index + 1) * simplest / (2 * count))]);
    }
  }
  std::ranges::stable_sort(seeds, {}, [](const Landing& seed) {
    return std::tuple(seed.presses, seed.choices, !seed.held);
  });

  std::map<int, std::size_t> counts;
  std::erase_if(seeds, [&](const Landing& seed) {
    return ++counts[seed.presses] > most_for_a_number_of_presses;
  });
  return seeds;
}

}  // namespace

Arrival Arrival::of(const Solo& solo, const SearchSpace& space) {
  const SurfaceId surface = space.surfaces.under(solo).value_or(the_start);
  SearchStepper stepper(space);
  SearchNode node{solo};
  if (surface == the_start || !stepper.stop_on(surface, node)) return {surface, solo};
  return {surface, node.solo, true, stepper.way_to(node)};
}

Task<Survey> survey(const SearchSpace& space, Arrival arrival, SearchLimits limits) {
  SearchStepper stepper(space);
  Flights flights(stepper, arrival.surface);
  const std::unique_ptr<Takeoffs> takeoffs =
      space.strategy->takeoffs(stepper, flights, arrival.surface);
  takeoffs->begin({{arrival.solo}, arrival.at_rest});
  Survey found;
  limits.tick_budget = std::min(limits.tick_budget, most_ticks_a_survey);
  while (!found.cut_short && takeoffs->advance()) {
    co_await Pause();
    found.cut_short = limits.end_at(stepper.ticks_run());
  }

  const InputTree& inputs = stepper.inputs();
  for (const auto& [target, landings] : flights.landings()) {
    std::vector<Plan>& seeds = found.seeds[target];
    for (const Landing& landing : seeds_among(landings.all)) {
      const SearchNode& from = takeoffs->roots().at(landing.root).node;
      seeds.push_back(Plan::of(from.solo, inputs.between(from.path, landing.path), space));
    }
    if (target == the_goal) {
      found.goal = inputs.between(InputTree::root, landings.all.front().path);
      continue;
    }
    const SearchNode& node = landings.at_rest ? *landings.at_rest : landings.first.value();
    found.arrivals.push_back(
        {target, node.solo, landings.at_rest.has_value(), stepper.way_to(node)});
  }
  for (const auto& [coin, path] : stepper.coins()) {
    found.coins[coin] = inputs.between(InputTree::root, path);
  }
  found.can_die = stepper.saw_death();
  found.ticks_run = stepper.ticks_run();
  co_return found;
}

}  // namespace jumplab
