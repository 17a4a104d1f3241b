#include "analysis/reach/survey.h"

#include <algorithm>

#include "analysis/reach/random_rollouts.h"
#include "analysis/reach/window.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

constexpr std::size_t usually_measured = 12;

// A spread of each kind of landing, from the simplest. Past the usual number, only the simplest
// kind for each number of presses.
std::vector<Landing> worth_measuring(std::vector<Landing> landings) {
  constexpr std::size_t most_of_a_kind = 6;

  const auto kind = [](const Landing& landing) {
    return std::pair(landing.presses, landing.choices);
  };
  std::erase_if(landings, std::mem_fn(&Landing::died));
  std::ranges::stable_sort(landings, {}, kind);
  std::vector<Landing> chosen;
  for (std::size_t first = 0, end = 0; first < landings.size(); first = end) {
    while (end < landings.size() && kind(landings[end]) == kind(landings[first])) ++end;
    if (chosen.size() >= usually_measured && landings[first].presses == chosen.back().presses) {
      continue;
    }
    const std::size_t count = std::min(end - first, most_of_a_kind);
    for (std::size_t index = 0; index < count; ++index) {
      chosen.push_back(landings[first + index * (end - first) / count]);
    }
  }
  return chosen;
}

// From rest it starts early enough that the first press can move by a second.
Plan plan_for(const Landing& landing, const Stand& stand, const InputTree& tree,
              const Course& course) {
  std::vector<Input> inputs;
  append_ticks_of(tree.between(stand.walker.node, landing.node), inputs);
  const auto first_press = std::ranges::find_if(inputs, &Input::any_pressed);
  const auto run_up = static_cast<Ticks>(first_press - inputs.begin());
  const Ticks wait = stand.at_rest && landing.presses > 0 ? std::max(course.second - run_up, 0) : 0;
  inputs.insert(inputs.begin(), static_cast<std::size_t>(wait), Input{});
  return {course.earlier(stand.walker.solo, wait), std::move(inputs),
          static_cast<std::size_t>(wait)};
}

// Where the edge falls between two ticks can be worth a tick, which matters to a narrow window.
void try_other_strides(Jump& jump, WindowMeter& meter, const Course& course) {
  const Plan found = jump.plan;
  const Player& start = found.start.player;
  if (jump.window > course.second / 3 || jump.presses != 1 || start.velocity != Vec2{} ||
      !start.grounded) {
    return;
  }
  const Vec2 stride = found.inputs.at(found.waits).move * (course.top_speed * course.stage.dt);
  for (const double share : {0.25, 0.5, 0.75}) {
    Plan plan = found;
    plan.start.player.position += stride * share;
    if (overlapped_by(course.stage.body.moved(plan.start.player.position),
                      Surroundings(course.stage)) ||
        course.surfaces.under(plan.start) != jump.from) {
      continue;
    }
    const Ticks window = meter.estimate(plan, jump.window);
    if (window <= jump.window || !meter.lands_roughly(plan, 0)) continue;
    jump.window = window;
    jump.plan = std::move(plan);
  }
}

// A search stumbles on several presses at the very edge of what works.
void try_centring(Jump& jump, WindowMeter& meter, const Course& course) {
  if (jump.presses < 2 || jump.window >= course.second / 6) return;
  Plan plan = meter.centred(jump.plan);
  if (meter.estimate(plan, jump.window) > jump.window && meter.lands_roughly(plan, 0)) {
    jump.plan = std::move(plan);
  }
}

std::optional<Jump> most_forgiving(Jump jump, const Landings& landings,
                                   const std::deque<Stand>& stands, SearchStepper& stepper,
                                   std::int64_t& ticks_run) {
  const Course& course = stepper.course();
  WindowMeter meter(course, jump.from, jump.to);
  std::size_t measured = 0;
  for (const Landing& landing : worth_measuring(landings.all)) {
    // What can barely be done with two presses may be easy with three.
    const Ticks enough = ++measured > usually_measured ? course.second / 6 : course.second;
    if (jump.window >= enough || measured > 3 * usually_measured || stepper.was_cancelled()) break;
    Plan plan = plan_for(landing, stands.at(landing.stand), stepper.inputs(), course);
    const Ticks window = meter.estimate(plan, jump.window);
    if (window <= jump.window || !meter.lands_roughly(plan, 0)) continue;
    jump.window = window;
    jump.presses = landing.presses;
    jump.plan = std::move(plan);
  }
  if (jump.window > 0) {
    try_other_strides(jump, meter, course);
    try_centring(jump, meter, course);
    jump.window = meter.window(jump.plan);
  }
  ticks_run += meter.ticks_run();
  if (jump.window == 0) return std::nullopt;
  jump.path = meter.path(jump.plan);
  jump.is_walk = jump.presses == 0 && jump.path.size() <= 2;
  return jump;
}

void add_arrivals(SurfaceId surface, const Landings& landings, SearchStepper& stepper,
                  std::vector<Arrival>& arrivals) {
  const auto add = [&](Arrival::Kind kind, const Walker& walker) {
    arrivals.push_back({kind, surface, walker.solo,
                        stepper.inputs().between(InputTree::root, stepper.mark(walker))});
  };
  for (const auto& resting : landings.at_rest) add(Arrival::Kind::at_rest, resting.second);
  if (landings.at_rest.empty()) add(Arrival::Kind::unable_to_stop, landings.first.value());
  for (const std::optional<Walker>& fastest : landings.fastest) {
    if (fastest && stepper.course().settings().speed_classes > 0) {
      add(Arrival::Kind::at_speed, *fastest);
    }
  }
}

}  // namespace

Survey survey(const Course& course, const Arrival& arrival, std::int64_t tick_budget,
              const std::function<bool()>& cancelled) {
  SearchStepper stepper(course, tick_budget, cancelled);
  Flights flights(stepper, arrival.surface);
  const std::unique_ptr<Takeoffs> takeoffs =
      course.strategy->takeoffs(stepper, flights, arrival.surface);
  const Walker walker{arrival.solo};
  std::deque<Stand> rollout_starts;
  if (arrival.kind == Arrival::Kind::second_look) {
    rollout_starts =
        random_rollouts(stepper, flights, arrival.surface, walker, arrival.ticks_to_look);
  } else if (arrival.surface == the_start) {
    takeoffs->fall_from(walker);
  } else if (arrival.kind == Arrival::Kind::at_rest) {
    takeoffs->explore_from(walker);
  } else {
    const bool keeps_going = arrival.kind == Arrival::Kind::at_speed;
    takeoffs->run_through(walker, keeps_going
                                      ? std::vector<Vec2>{{sign(arrival.solo.player.velocity.x), 0}}
                                      : course.settings().headings);
  }

  Survey found{.exit_speeds = takeoffs->exit_speeds(),
               .seen = stepper.seen(),
               .cut_short = stepper.must_stop()};
  for (const auto& [target, landings] : flights.landings()) {
    if (arrival.kind == Arrival::Kind::second_look &&
        std::ranges::binary_search(arrival.known, target)) {
      continue;
    }
    if (auto jump = most_forgiving({arrival.surface, target}, landings,
                                   rollout_starts.empty() ? takeoffs->stands() : rollout_starts,
                                   stepper, found.ticks_run)) {
      found.jumps.push_back(std::move(*jump));
    }
    if (target == the_goal) {
      found.goal = stepper.inputs().between(InputTree::root, landings.all.front().node);
    } else {
      add_arrivals(target, landings, stepper, found.arrivals);
    }
  }
  for (const auto& [coin, node] : stepper.coins()) {
    found.coins[coin] = stepper.inputs().between(InputTree::root, node);
  }
  found.can_die = stepper.saw_death();
  found.wait_cut_short = takeoffs->wait_cut_short();
  found.ticks_run += stepper.ticks_run();
  return found;
}

}  // namespace jumplab
