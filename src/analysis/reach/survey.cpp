#include "analysis/reach/survey.h"

#include <algorithm>

namespace jumplab {
namespace {

constexpr double chance_to_stand = 0.15;
constexpr double chance_of_late_jump = 0.7;  // After running off an edge.
constexpr double chance_to_keep_heading = 0.7;

// A second look at a surface, for what orderly take-offs miss: it wanders, waits and jumps at
// random, from a fixed seed, for so many ticks. Its stands are where each try began.
class RandomRollouts final : public Explorer {
 public:
  RandomRollouts(SearchStepper& stepper, Flights& flights, SurfaceId surface, const Walker& first,
                 std::int64_t ticks)
      : stepper_(&stepper),
        course_(&stepper.course()),
        flights_(&flights),
        surface_(surface),
        ticks_(ticks) {
    stands_.push_back({first, false});
  }

  bool advance() override {
    try_once();
    return stepper_->ticks_run() < ticks_;
  }

 private:
  void try_once() {
    const std::vector<std::uint32_t>& here = by_place_[below(by_place_.size())];
    const std::uint32_t stand = here[below(here.size())];
    Walker walker = stands_[stand].walker;
    const bool on_it = wander(walker);
    if (on_it) keep(walker);
    if (!walker.solo.player.alive()) return;
    if (on_it || random_.fraction() < chance_of_late_jump) {
      jump(walker, on_it ? 0 : below(static_cast<std::size_t>(course_->beat) + 2));
    }
    if (const auto back = flights_->fly_at_random(
            {.walker = walker, .stand = stand, .has_left = !on_it}, random_)) {
      keep(*back);
    }
  }

  std::size_t below(std::size_t limit) {
    return static_cast<std::size_t>(random_.fraction() * static_cast<double>(limit));
  }
  Vec2 any_heading() {
    const std::vector<Vec2>& headings = course_->settings().headings;
    return random_.fraction() < chance_to_stand ? Vec2{} : headings[below(headings.size())];
  }

  // Returns whether they are still on the surface.
  bool wander(Walker& walker) {
    stepper_->change_input(walker, {any_heading()});
    for (std::size_t left = below(static_cast<std::size_t>(course_->second)); left > 0; --left) {
      stepper_->step(walker);
      if (course_->surfaces.under(walker.solo) != surface_) return false;
    }
    return true;
  }

  void jump(Walker& walker, std::size_t after_ticks) {
    for (; after_ticks > 0; --after_ticks) stepper_->step(walker);
    stepper_->change_input(
        walker, {random_.fraction() < chance_to_keep_heading ? walker.input.move : any_heading(),
                 full_jump});
  }

  void keep(const Walker& walker) {
    StateKey key;
    key.add(course_->place_on(surface_, walker.solo) / course_->tile);
    key.add(course_->settings().speed_classes * course_->relative_velocity(walker.solo.player).x);
    const std::size_t place = places_.try_emplace(key.bits(), by_place_.size()).first->second;
    by_place_.resize(std::max(by_place_.size(), place + 1));
    by_place_[place].push_back(static_cast<std::uint32_t>(stands_.size()));
    stands_.push_back({{walker.solo, stepper_->mark(walker)}, false});
  }

  SearchStepper* stepper_;
  const Course* course_;
  Flights* flights_;
  SurfaceId surface_;
  std::int64_t ticks_;
  Random random_{default_seed, Random::Stream::player};
  // By place and speed, so that a rare one is tried as often as a common one.
  std::vector<std::vector<std::uint32_t>> by_place_{{0}};
  std::unordered_map<std::uint64_t, std::size_t> places_;
};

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
    return std::make_unique<RandomRollouts>(stepper, flights, arrival.surface, walker,
                                            arrival.ticks_to_look);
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
  found_.ticks_run += stepper_.ticks_run();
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
  found_.ticks_run += meter.ticks_run();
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
