#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "analysis/reach/reach.h"
#include "analysis/reach/route.h"
#include "analysis/reach/survey.h"
#include "analysis/reach/targets.h"

namespace jumplab {
namespace {

Solo first_player(const Start& start, const ReachOptions& options, const Stage& stage) {
  Solo solo = Solo::at(options.from.value_or(stage.level().spawn), stage);
  solo.player.random = Random(start.seed, Random::Stream::player);
  return solo;
}

std::size_t flag_count(const Solo& solo) {
  return solo.player.level.flags().size();
}

// A survey that is to be made, with the windows of what it finds.
struct Visit {
  Arrival arrival;
  Reach::Proof proof;
  Effort effort{};
  std::optional<Jump> to_improve;    // Then nothing else is measured or kept.
  std::map<SurfaceId, Ticks> known;  // The windows that jumps from here are known to have.
  std::int64_t tick_budget = 0;
};

struct Findings {
  Survey survey;
  std::vector<Jump> jumps;
};

Task<Findings> make(Visit visit, const SearchSpace& space, std::function<bool()> cancelled) {
  const SearchLimits limits{visit.tick_budget, std::move(cancelled)};
  Findings found;
  found.survey = co_await survey(space, visit.arrival, limits);
  std::map<SurfaceId, std::vector<Plan>> seeds = std::exchange(found.survey.seeds, {});
  if (const std::optional<Jump>& jump = visit.to_improve) {
    seeds = {{jump->to, seeds[jump->to]}};
    seeds[jump->to].insert(seeds[jump->to].begin(), jump->plan);
    found.survey = {.ticks_run = found.survey.ticks_run};
    visit.known.clear();
  }
  for (auto& target : seeds) {
    co_await Pause();
    // A later visit is made for what the first one missed, or could barely do.
    const Ticks to_beat = visit.known[target.first];
    if (limits.is_cancelled() || to_beat >= space.second / 6) continue;
    WindowMeter meter(space, visit.arrival.surface, target.first);
    if (auto jump = best_approach(std::move(target.second), to_beat, visit.effort, meter)) {
      found.jumps.push_back(std::move(*jump));
    }
    found.survey.ticks_run += meter.ticks_run();
  }
  co_return found;
}

// Which surveys to make, and what they have found. They are taken in in the order in which they
// were given out, so how many are under way at once cannot change the result.
class Frontier {
 public:
  Frontier(const Start& start, const ReachOptions& options)
      : start_(&start),
        options_(&options),
        reach_{
            std::make_shared<const SearchSpace>(
                start.terrain, start.tuning, options.from.value_or(start.terrain->level().spawn)),
            options.from},
        effort_(options.full_effort == FullEffort::for_all ||
                        (options.full_effort == FullEffort::for_all_if_small && space().is_small())
                    ? Effort::full
                    : Effort::bounded),
        first_{{.solo = first_player(start, options, space().stage)}, {}, effort_},
        known_(reach_.surfaces().size()),
        can_die_(known_.size()) {
    reach_.surface_proofs.resize(known_.size());
    reach_.coin_proofs.resize(start.terrain->level().coins.size());
    queue(first_);
    if (space().surfaces.too_large()) give_up();
  }

  const SearchSpace& space() const { return *reach_.space; }
  bool is_done() const { return waiting_.empty(); }
  void report_progress() const {
    if (options_->progress) options_->progress(surfaces_found_, reach_.ticks_run);
  }

  // None if all that are due are under way.
  std::optional<Visit> give_out() {
    if (under_way_ == waiting_.size()) return std::nullopt;
    return waiting_[under_way_++];
  }

  // The oldest that is under way.
  void take_in(Findings findings) {
    const SurfaceId from = waiting_.front().arrival.surface;
    const Reach::Proof proof = waiting_.front().proof;
    waiting_.pop_front();
    --under_way_;

    Survey& found = findings.survey;
    reach_.ticks_run += found.ticks_run;
    reach_.stopped = reach_.stopped || found.cut_short;
    if (from != the_start && found.can_die) can_die_[from] = true;
    if (found.goal) links_.emplace(from, the_goal);
    if (found.goal) prove(reach_.goal_proof, proof, std::move(*found.goal));
    for (auto& [coin, way] : found.coins) prove(reach_.coin_proofs[coin], proof, std::move(way));
    for (Jump& jump : findings.jumps) keep_better(std::move(jump), reach_.jumps);
    for (Arrival& arrival : found.arrivals) {
      links_.emplace(from, arrival.surface);
      note_arrival(std::move(arrival), proof);
    }
    if (limits().is_cancelled() || (!is_done() && limits().end_at(0))) give_up();
  }

  // For when no survey is left. Returns whether there are more now.
  Task<bool> look_further() {
    if (is_idle()) co_await seek_the_next_flag();
    if (is_idle()) co_await seek_the_rest();
    if (is_idle()) co_await seek_the_goal();
    if (is_idle()) co_await seek_ways_out();
    if (is_idle()) settle_the_route();
    co_return !is_done();
  }

  Reach take_result() {
    reach_.route = most_forgiving_route(reach_.jumps);
    if (!reach_.stopped) reach_.traps = find_traps(links_, can_die_);
    reach_.unsafe_respawns = find_unsafe_respawns(space().stage);
    for (const Known& known : known_) {
      const bool rests = known.visit && known.visit->arrival.at_rest;
      reach_.resting_places.push_back(rests ? std::optional(known.visit->arrival.solo)
                                            : std::nullopt);
    }
    return std::move(reach_);
  }

 private:
  struct Known {
    std::optional<Visit> visit;  // The first at rest, or else the last.
    int visits = 0;
    bool sought_a_way_out = false;
  };

  bool is_idle() const { return is_done() && !reach_.stopped; }
  SearchLimits limits() const {
    return {options_->tick_budget - reach_.ticks_run, options_->cancelled};
  }

  void give_up() {
    reach_.stopped = true;
    waiting_.clear();
    under_way_ = 0;
  }

  void queue(Visit visit) {
    visit.tick_budget = limits().tick_budget;
    const SurfaceId from = visit.arrival.surface;
    for (auto jump = std::ranges::lower_bound(reach_.jumps, from, {}, &Jump::from);
         jump != reach_.jumps.end() && jump->from == from; ++jump) {
      visit.known[jump->to] = jump->window;
    }
    waiting_.push_back(std::move(visit));
  }

  Reach::Proof add_step(Reach::Proof after, std::vector<Stretch> way) {
    reach_.steps.push_back({after, std::move(way)});
    return reach_.steps.size() - 1;
  }

  void prove(Reach::Proof& proof, Reach::Proof after, std::vector<Stretch> way) {
    if (!proof) proof = add_step(after, std::move(way));
  }

  void note_arrival(Arrival arrival, Reach::Proof after) {
    constexpr int most_visits_without_rest = 3;
    Known& known = known_[arrival.surface];
    // One who has more flags may get farther from here, and one who has fewer will not.
    const std::size_t flags = flag_count(arrival.solo);
    const std::size_t before = known.visit ? flag_count(known.visit->arrival.solo) : 0;
    if (flags > before) known.visits = 0;
    if (known.visit && (flags < before || (flags == before && known.visit->arrival.at_rest))) {
      return;
    }
    if (!arrival.at_rest && ++known.visits > most_visits_without_rest) return;
    const Reach::Proof proof = add_step(after, std::exchange(arrival.way, {}));
    if (!std::exchange(reach_.surface_proofs[arrival.surface], proof)) ++surfaces_found_;
    known.visit = {std::move(arrival), proof, effort_};
    queue(*known.visit);
  }

  // Of a way that the best-first search has found. A survey from just before each new jump on it
  // looks for a plainer way to make that jump.
  Reach::Proof note_way(const Way& way, Reach::Proof after) {
    const Reach::Proof proof = add_step(after, way.inputs);
    const bool is_at_goal = way.end.player.progress.at_goal && !way.from.player.progress.at_goal;
    for (const Transition& transition : transitions_of(way, space(), is_at_goal)) {
      if (!links_.emplace(transition.from, transition.to).second) continue;
      const Jump jump = transition.jump(space());
      keep_better(jump, reach_.jumps);
      queue({transition.arrival(space()), {}, effort_, jump});
    }
    if (is_at_goal && !reach_.goal_proof) reach_.goal_proof = proof;
    const Arrival arrival = Arrival::of(way.end, space());
    if (arrival.surface != the_start) note_arrival(arrival, proof);
    return proof;
  }

  void count_in(const SearchResult& result) {
    reach_.ticks_run += result.ticks_run;
    if (result.cut_short) give_up();
  }

  // From where the player has had the most flags, to one more or else to the goal.
  Task<> seek_the_next_flag() {
    const Stage& stage = space().stage;
    const FlagTable& table = stage.terrain->flags();
    if (!table.is_in_use()) co_return Done();
    std::vector<Visit> richest{first_};
    for (const Known& known : known_) {
      if (!known.visit) continue;
      const std::size_t most = flag_count(richest.front().arrival.solo);
      if (flag_count(known.visit->arrival.solo) > most) richest.clear();
      if (richest.empty() || known.visit->arrival.solo.player.level.flags() ==
                                 richest.front().arrival.solo.player.level.flags()) {
        richest.push_back(*known.visit);
      }
    }
    const LevelState& state = richest.front().arrival.solo.player.level;
    if (std::exchange(sought_with_flags_, state.flags()) == state.flags()) co_return Done();
    SearchProblem problem{.targets = pickup_targets(state, stage), .any_will_do = true};
    // Surveys start from surfaces, and a swimmer is safe without one.
    for (Target& target : problem.targets) {
      target.test = [this, has_it = target.test](const Solo& solo, const PlayerOutcome& outcome) {
        return space().surfaces.under(solo) && has_it(solo, outcome);
      };
    }
    if (problem.targets.empty() && reach_.has_goal() && !reach_.goal_proof) {
      problem.targets = {goal_target(stage)};
    }
    for (const Visit& visit : richest) problem.starts.push_back(visit.arrival.solo);
    if (problem.targets.empty()) co_return Done();
    const SearchResult result = co_await find_ways(stage, std::move(problem), limits());
    for (const std::optional<Way>& way : result.ways) {
      if (way) note_way(*way, richest[way->start].proof);
    }
    sought_with_.reset();
    count_in(result);
    co_return Done();
  }

  // From every surface that has been found, to all that has not.
  Task<> seek_the_rest() {
    if (std::exchange(sought_with_, surfaces_found_) == surfaces_found_) co_return Done();
    const Stage& stage = space().stage;
    SearchProblem problem{.starts = {first_.arrival.solo}, .depth = Depth::quick, .range = 6};
    std::vector<Reach::Proof> start_proofs{{}};
    std::vector<Reach::Proof*> wanted;
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      if (const std::optional<Visit>& visit = known_[id].visit) {
        problem.starts.push_back(visit->arrival.solo);
        start_proofs.push_back(visit->proof);
        continue;
      }
      wanted.push_back(&reach_.surface_proofs[id]);
      problem.targets.push_back(
          {space().feet_on(id).swept({0, -1}), [this, id](const Solo& solo, const PlayerOutcome&) {
             return space().surfaces.under(solo) == id;
           }});
    }
    for (std::size_t coin = 0; coin < reach_.coin_proofs.size(); ++coin) {
      if (reach_.coin_proofs[coin]) continue;
      wanted.push_back(&reach_.coin_proofs[coin]);
      problem.targets.push_back(Target::coin(stage.level().coins[coin], stage));
    }
    if (wanted.empty()) co_return Done();
    const SearchResult result = co_await find_ways(stage, std::move(problem), limits());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      const std::optional<Way>& way = result.ways[index];
      const Reach::Proof proof = way ? note_way(*way, start_proofs[way->start]) : std::nullopt;
      if (!*wanted[index]) *wanted[index] = proof;
      co_await Pause();
    }
    sought_with_ = surfaces_found_;
    count_in(result);
    co_return Done();
  }

  Task<> seek_the_goal() {
    if (!reach_.has_goal() || reach_.goal_proof || std::exchange(sought_the_goal_, true)) {
      co_return Done();
    }
    SearchResult result;
    if (options_->goal_search) {
      result = *options_->goal_search;
    } else {
      ReachOptions options = *options_;
      options.tick_budget = limits().tick_budget;
      result = co_await search_for_goal(*start_, options, Depth::thorough);
    }
    if (const std::optional<Way>& way = result.ways.front()) reach_.goal_proof = note_way(*way, {});
    count_in(result);
    co_return Done();
  }

  // To call something a trap is to say that there is no way, so it gets the effort of a verdict.
  Task<> seek_ways_out() {
    Links forward;
    for (const auto& link : links_) forward[link.first].push_back(link.second);
    for (const SurfaceId id : find_traps(links_, can_die_)) {
      if (known_[id].sought_a_way_out || !known_[id].visit || !is_idle()) continue;
      const std::set<SurfaceId> trap = closure({id}, forward);
      for (const SurfaceId member : trap) known_[member].sought_a_way_out = true;
      const auto is_out = [&](const Solo& solo, const PlayerOutcome&) {
        return !solo.player.alive() || !trap.contains(space().surfaces.under(solo).value_or(id));
      };
      const Visit from = known_[id].visit.value();
      SearchProblem problem{{from.arrival.solo}, {{whole_area(space().stage), is_out}}};
      const SearchResult result = co_await find_ways(space().stage, std::move(problem), limits());
      if (const std::optional<Way>& way = result.ways.front()) {
        can_die_[id] = !way->end.player.alive();
        note_way(*way, from.proof);
      }
      count_in(result);
    }
    co_return Done();
  }

  // Its windows are the ones that are acted on, so they get the full effort.
  void settle_the_route() {
    if (effort_ == Effort::full) return;
    reach_.route = most_forgiving_route(reach_.jumps);
    for (const std::size_t index : reach_.route) {
      const Jump& jump = reach_.jumps[index];
      if (!jump.is_rough || jump.from == the_start || !known_[jump.from].visit) continue;
      if ((space().is_small() || &jump == reach_.tightest()) &&
          settled_.insert(jump.ends()).second) {
        queue({known_[jump.from].visit.value().arrival, {}, Effort::full, jump});
      }
    }
  }

  const Start* start_;
  const ReachOptions* options_;
  Reach reach_;
  Effort effort_;
  Visit first_;
  std::vector<Known> known_;
  std::vector<bool> can_die_;
  std::deque<Visit> waiting_;
  std::size_t under_way_ = 0;                        // The first so many of those.
  std::set<std::pair<SurfaceId, SurfaceId>> links_;  // Also where no jump could be measured.
  std::set<std::pair<SurfaceId, SurfaceId>> settled_;
  std::size_t surfaces_found_ = 0;
  std::optional<std::size_t> sought_with_;  // So many surfaces, the last time.
  std::optional<Flags> sought_with_flags_;
  bool sought_the_goal_ = false;
};

// Each thread makes whichever survey is due next, so none waits for a slow one.
void survey_on_threads(Frontier& frontier, const ReachOptions& options) {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::optional<Findings>> results;  // Of those that are under way.
  std::atomic<bool> is_over = false;
  const auto cancelled = [&] { return is_over || (options.cancelled && options.cancelled()); };
  const auto work = [&](bool reports_progress) {
    std::unique_lock lock(mutex);
    while (true) {
      std::optional<Visit> visit;
      changed.wait(lock, [&] { return is_over || (visit = frontier.give_out()); });
      if (is_over) return;
      std::optional<Findings>& result = results.emplace_back();
      lock.unlock();
      Findings found = make(std::move(visit).value(), frontier.space(), cancelled).finish();
      lock.lock();
      result = std::move(found);
      for (; !is_over && !results.empty() && results.front(); results.pop_front()) {
        frontier.take_in(std::move(*results.front()));
        is_over = frontier.is_done();
      }
      if (reports_progress) frontier.report_progress();
      changed.notify_all();
    }
  };
  const auto work_or_end = [&](bool reports_progress) {
    try {
      work(reports_progress);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      is_over = true;
      changed.notify_all();
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < options.threads) {
    helpers.push_back(std::async(std::launch::async, work_or_end, false));
  }
  work_or_end(true);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace

Task<SearchResult> search_for_goal(Start start, ReachOptions options, Depth depth,
                                   const Way* known) {
  const Stage stage(start.terrain, start.tuning);
  SearchProblem problem{.starts = {first_player(start, options, stage)},
                        .targets = {goal_target(stage)},
                        .depth = depth};
  if (known != nullptr) problem.known = {known};
  const SearchLimits limits{options.tick_budget, options.cancelled};
  co_return co_await find_ways(stage, std::move(problem), limits);
}

Task<Reach> search_reach(Start start, ReachOptions options) {
  Frontier frontier(start, options);
  for (bool goes_on = !frontier.is_done(); goes_on; goes_on = co_await frontier.look_further()) {
    if (options.threads > 1) survey_on_threads(frontier, options);
    while (!frontier.is_done()) {
      frontier.take_in(
          co_await make(frontier.give_out().value(), frontier.space(), options.cancelled));
      frontier.report_progress();
    }
  }
  co_return frontier.take_result();
}

Reach find_reach(const Start& start, const ReachOptions& options) {
  return search_reach(start, options).finish();
}

}  // namespace jumplab
