#include "analysis/reach/survey.h"

#include <algorithm>

#include "analysis/reach/best_approach.h"
#include "analysis/reach/random_rollouts.h"
#include "analysis/reach/takeoffs.h"

namespace jumplab {
namespace {

constexpr int fineness_of_a_close_look = 3;

// A spread of the simplest landings of each style, with the simplest styles first.
std::vector<Landing> seeds_among(std::vector<Landing> landings) {
  constexpr std::size_t most_of_a_style = 3;
  constexpr std::size_t most_for_a_number_of_presses = 12;

  const auto style = [](const Landing& landing) {
    return std::tuple(landing.presses, landing.heading.x, landing.heading.y, landing.held);
  };
  std::erase_if(landings, std::mem_fn(&Landing::died));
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

std::unique_ptr<Explorer> explorer_for(const Arrival& arrival, SearchStepper& stepper,
                                       Flights& flights) {
  const Walker walker{arrival.solo};
  if (arrival.kind == Arrival::Kind::second_look) {
    return random_rollouts(stepper, flights, arrival.surface, walker, arrival.ticks_to_look);
  }

  const Course& course = stepper.course();
  std::unique_ptr<Takeoffs> takeoffs = course.strategy->takeoffs(stepper, flights, arrival.surface);
  if (arrival.surface == the_start) {
    takeoffs->fall_from(walker);
  } else if (arrival.kind == Arrival::Kind::at_speed) {
    takeoffs->run_through(walker, {{sign(arrival.solo.player.velocity.x), 0}});
  } else if (arrival.kind == Arrival::Kind::unable_to_stop) {
    takeoffs->run_through(walker, course.settings().headings);
  } else {
    takeoffs->explore_from(walker);
  }
  return takeoffs;
}

}  // namespace

Surveyor::Surveyor(const Course& course, Arrival arrival)
    : arrival_(std::move(arrival)),
      stepper_(course, arrival_.kind == Arrival::Kind::close_look ? fineness_of_a_close_look : 1),
      flights_(stepper_, arrival_.surface),
      explorer_(explorer_for(arrival_, stepper_, flights_)) {}

bool Surveyor::advance() {
  if (!next_target_) {
    if (explore()) return true;
    next_target_ = flights_.landings().begin();
  }
  if (arrival_.to_improve) {
    const auto landings = flights_.landings().find(arrival_.to_improve->to);
    measure(arrival_.to_improve->to,
            landings == flights_.landings().end() ? Landings() : landings->second);
    return false;
  }
  if (*next_target_ == flights_.landings().end()) return false;

  const auto& [target, landings] = *(*next_target_)++;
  measure(target, landings);
  if (target == the_goal) {
    found_.goal = stepper_.inputs().between(InputTree::root, landings.all.front().node);
  } else {
    add_arrivals(target, landings);
  }
  return true;
}

Survey Surveyor::take_result() {
  for (const auto& [coin, node] : stepper_.coins()) {
    found_.coins[coin] = stepper_.inputs().between(InputTree::root, node);
  }
  found_.exit_speeds = explorer_->exit_speeds();
  found_.seen = stepper_.seen();
  found_.can_die = stepper_.saw_death();
  found_.wait_cut_short = explorer_->wait_cut_short();
  found_.ticks_run = ticks_run();
  return std::move(found_);
}

bool Surveyor::explore() {
  if (!explorer_->advance()) return false;
  found_.cut_short = stepper_.ticks_run() >= arrival_.ticks_to_look;
  return !found_.cut_short;
}

void Surveyor::measure(SurfaceId target, const Landings& landings) {
  const Course& course = stepper_.course();
  const auto known = arrival_.known.find(target);
  const Ticks to_beat = known == arrival_.known.end() || arrival_.to_improve ? 0 : known->second;
  // A later visit is made for what the first one missed, or could barely do.
  if (to_beat >= course.second / 6) return;

  std::vector<Plan> seeds;
  if (arrival_.to_improve) seeds.push_back(arrival_.to_improve->plan);
  for (const Landing& landing : seeds_among(landings.all)) {
    const Walker& from = explorer_->stands().at(landing.stand).walker;
    seeds.push_back(
        Plan::of(from.solo, stepper_.inputs().between(from.node, landing.node), course));
  }
  // A scan needs a place to stand, even where only a lucky try has landed.
  if (arrival_.effort == Effort::full && !seeds.empty() &&
      std::ranges::none_of(seeds, &Plan::from_rest)) {
    seeds.push_back(Plan::of(arrival_.solo, {}, course));
  }
  std::ranges::stable_sort(seeds, {}, [](const Plan& seed) { return seed.presses.size(); });
  WindowMeter meter(course, arrival_.surface, target);
  if (std::optional<Jump> jump = best_approach(seeds, to_beat, arrival_.effort, meter)) {
    found_.jumps.push_back(std::move(*jump));
  }
  ticks_measuring_ += meter.ticks_run();
}

void Surveyor::add_arrivals(SurfaceId target, const Landings& landings) {
  const auto add = [&](Arrival::Kind kind, const Walker& walker) {
    found_.arrivals.push_back({kind, target, walker.solo,
                               stepper_.inputs().between(InputTree::root, stepper_.mark(walker))});
  };
  for (const auto& resting : landings.at_rest) add(Arrival::Kind::at_rest, resting.second);
  if (landings.at_rest.empty()) add(Arrival::Kind::unable_to_stop, landings.first.value());
  for (const std::optional<Walker>& fastest : landings.fastest) {
    if (fastest && stepper_.course().settings().speed_classes > 0) {
      add(Arrival::Kind::at_speed, *fastest);
    }
  }
}

}  // namespace jumplab
