#include <algorithm>
#include <array>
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
#include "analysis/reach/survey.h"

namespace jumplab {
namespace {

// Which surveys to make, and what they have found. They are taken in in the order in which they
// were given out, so how many are under way at once cannot change the result.
class Agenda {
 public:
  Agenda(const Start& start, const ReachOptions& options)
      : tick_budget_(options.tick_budget),
        reach_{std::make_shared<const Course>(start.terrain, start.tuning,
                                              options.from.value_or(start.terrain->level().spawn)),
               options.from},
        effort_(options.full_effort == FullEffort::for_all ||
                        (options.full_effort == FullEffort::for_all_if_small && course().is_small())
                    ? Effort::full
                    : Effort::bounded),
        known_(reach_.surfaces().size()) {
    reach_.surface_proofs.resize(known_.size());
    reach_.coin_proofs.resize(start.terrain->level().coins.size());

    const Stage& stage = course().stage;
    Solo solo = Solo::at(options.from.value_or(stage.level().spawn), stage);
    solo.player.random = Random(start.seed, Random::Stream::player);
    queue({{.solo = solo}});
    if (course().surfaces.too_large()) give_up();
  }

  const Course& course() const { return *reach_.course; }
  bool is_done() const { return waiting_.empty(); }
  std::size_t surfaces_found() const { return surfaces_found_; }
  std::int64_t ticks_run() const { return reach_.ticks_run; }

  // None if all that are due are under way.
  std::optional<Arrival> give_out() {
    if (under_way_ == waiting_.size()) return std::nullopt;
    return waiting_[under_way_++].arrival;
  }

  // The oldest that is under way.
  void take_in(Survey found) {
    const SurfaceId from = waiting_.front().arrival.surface;
    const Reach::Proof proof = waiting_.front().proof;
    const bool is_extra = waiting_.front().arrival.kind == Arrival::Kind::close_look;
    const bool is_settling = waiting_.front().arrival.kind == Arrival::Kind::for_one_jump;
    waiting_.pop_front();
    --under_way_;

    reach_.ticks_run += found.ticks_run;
    reach_.stopped = reach_.stopped || (found.cut_short && !is_extra);
    if (from != the_start) note_surface(from, found);
    if (found.goal) links_.emplace(from, the_goal);
    if (found.goal && !reach_.goal_proof) {
      reach_.goal_proof = add_step(proof, std::move(*found.goal));
    }
    for (auto& [coin, way] : found.coins) {
      if (!reach_.coin_proofs[coin]) reach_.coin_proofs[coin] = add_step(proof, std::move(way));
    }
    for (Jump& jump : found.jumps) {
      const auto [entry, is_new] =
          jump_between_.try_emplace({jump.from, jump.to}, reach_.jumps.size());
      Jump& best = is_new ? reach_.jumps.emplace_back() : reach_.jumps[entry->second];
      if (jump.window > best.window || (best.is_rough && is_settling)) best = std::move(jump);
    }
    for (Arrival& arrival : found.arrivals) {
      links_.emplace(from, arrival.surface);
      note_arrival(std::move(arrival), proof);
    }

    // What is tried, in this order, when nothing else is left.
    for (const auto take_up :
         {&Agenda::take_up_fast_arrivals, &Agenda::take_up_other_times, &Agenda::take_second_looks,
          &Agenda::look_for_ways_out, &Agenda::settle_the_route}) {
      if (waiting_.empty()) (this->*take_up)();
    }
    if (!waiting_.empty() && reach_.ticks_run >= tick_budget_) give_up();
  }

  void give_up() {
    reach_.stopped = true;
    waiting_.clear();
    under_way_ = 0;
  }

  Reach take_result() {
    std::ranges::sort(reach_.jumps, {},
                      [](const Jump& jump) { return std::pair(jump.from, jump.to); });
    reach_.route = most_forgiving_route(reach_.jumps);
    if (!reach_.stopped) reach_.traps = traps();
    reach_.unsafe_respawns = find_unsafe_respawns(course().stage);
    for (const Known& known : known_) {
      reach_.resting_places.push_back(
          known.rested_on ? std::optional(known.first_visit.value().arrival.solo) : std::nullopt);
    }
    return std::move(reach_);
  }

 private:
  struct Visit {
    Arrival arrival;
    Reach::Proof proof;
  };

  struct Known {
    bool rested_on = false;
    int visits_without_rest = 0;
    bool can_die = false;
    bool wait_cut_short = false;
    std::vector<Visit> at_other_times;
    bool other_times_tried = false;
    bool looked_again = false;
    bool looked_for_a_way_out = false;
    std::optional<Visit> first_visit;
    std::optional<Box> seen;
    std::array<double, 2> speeds{};  // That it has been left or run through at.
    std::array<std::optional<Visit>, 2> fast_arrivals;
  };

  void queue(Visit visit, std::int64_t ticks_to_look = most_ticks_a_survey) {
    Arrival& arrival = visit.arrival;
    arrival.ticks_to_look = std::min(ticks_to_look, tick_budget_ - reach_.ticks_run);
    arrival.effort = arrival.kind == Arrival::Kind::for_one_jump ? Effort::full : effort_;
    for (auto entry = jump_between_.lower_bound({arrival.surface, 0});
         entry != jump_between_.end() && entry->first.first == arrival.surface; ++entry) {
      arrival.known[entry->first.second] = reach_.jumps[entry->second].window;
    }
    waiting_.push_back(std::move(visit));
  }

  void look_again(SurfaceId surface, Arrival::Kind kind, std::int64_t ticks_to_look) {
    Visit visit = known_[surface].first_visit.value();
    visit.arrival.kind = kind;
    queue(std::move(visit), ticks_to_look);
  }

  std::size_t add_step(Reach::Proof after, std::vector<Stretch> way) {
    reach_.steps.push_back({after, std::move(way)});
    return reach_.steps.size() - 1;
  }

  void note_surface(SurfaceId from, const Survey& found) {
    Known& known = known_[from];
    known.can_die = known.can_die || found.can_die;
    known.wait_cut_short = known.wait_cut_short || found.wait_cut_short;
    known.seen = known.seen.value_or(found.seen).joined(found.seen);
    for (const std::size_t way : {0U, 1U}) {
      known.speeds.at(way) = std::max(known.speeds.at(way), found.exit_speeds.at(way));
    }
  }

  void note_arrival(Arrival arrival, Reach::Proof after) {
    constexpr int most_visits_without_rest = 3;
    constexpr std::size_t most_other_times = 6;

    Known& known = known_[arrival.surface];
    const auto visit = [&] {
      const std::size_t proof = add_step(after, std::exchange(arrival.way, {}));
      return Visit{arrival, proof};
    };
    if (arrival.kind == Arrival::Kind::at_speed) {
      std::optional<Visit>& fastest =
          known.fast_arrivals.at(arrival.solo.player.velocity.x > 0 ? 1 : 0);
      if (!fastest || speed_of(arrival) > speed_of(fastest->arrival)) fastest = visit();
      return;
    }
    if (known.rested_on && arrival.kind == Arrival::Kind::at_rest &&
        !course().stage.level().movers.empty() && known.at_other_times.size() < most_other_times) {
      known.at_other_times.push_back(visit());
    }
    if (known.rested_on || (arrival.kind != Arrival::Kind::at_rest &&
                            ++known.visits_without_rest > most_visits_without_rest)) {
      return;
    }

    known.rested_on = arrival.kind == Arrival::Kind::at_rest;
    known.first_visit = visit();
    queue(*known.first_visit);
    if (!std::exchange(reach_.surface_proofs[arrival.surface], known.first_visit->proof)) {
      ++surfaces_found_;
    }
  }

  // Speed beyond the top is soon lost, and would double the search.
  double speed_of(const Arrival& arrival) const {
    return std::min(std::abs(arrival.solo.player.velocity.x), course().top_speed);
  }

  BoxIndex all_not_found() const {
    const Level& level = course().stage.level();
    std::vector<Box> boxes;
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      if (!reach_.surface_proofs[id]) boxes.push_back(course().feet_on(id));
    }
    for (std::size_t coin = 0; coin < level.coins.size(); ++coin) {
      if (!reach_.coin_proofs[coin]) {
        boxes.push_back(Box::around(level.coins[coin], {}).swept({0, level.tile}));
      }
    }
    if (level.goal && !reach_.goal_proof) boxes.push_back(level.goal->box().swept({0, level.tile}));
    return BoxIndex(boxes);
  }

  std::vector<SurfaceId> traps() const {
    std::vector<bool> can_die;
    can_die.reserve(known_.size());
    for (const Known& known : known_) can_die.push_back(known.can_die);
    return find_traps(links_, can_die);
  }

  // A surface too short for a full run-up is tried again with speed brought from elsewhere.
  void take_up_fast_arrivals() {
    for (Known& known : known_) {
      for (const std::size_t way : {0U, 1U}) {
        std::optional<Visit> fastest = std::exchange(known.fast_arrivals.at(way), std::nullopt);
        if (!fastest ||
            speed_of(fastest->arrival) <= known.speeds.at(way) + course().top_speed / 10) {
          continue;
        }
        known.speeds.at(way) = speed_of(fastest->arrival);
        queue(std::move(*fastest));
      }
    }
  }

  // A lift that sinks into a pit is of use only to someone who boards it on its way up.
  void take_up_other_times() {
    const BoxIndex not_found = all_not_found();
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      Known& known = known_[id];
      const bool worth_it = known.wait_cut_short &&
                            not_found.any_meeting(course().feet_on(id).grown(course().jump_range));
      if (!worth_it || std::exchange(known.other_times_tried, true)) continue;
      for (const Visit& visit : known.at_other_times) queue(visit);
    }
  }

  // For each surface from which a flight came near to something that has not been found.
  void take_second_looks() {
    const BoxIndex not_found = all_not_found();
    const double tile = course().tile;
    // Where the search has hardly got going, all of it is worth another look.
    const bool ended_early =
        !not_found.empty() && reach_.ticks_run < 500 * std::int64_t{course().second};
    std::vector<SurfaceId> chosen;
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      Known& known = known_[id];
      if (!known.seen || known.looked_again) continue;
      const Box near{known.seen->left - 2 * tile, known.seen->top - tile / 2,
                     known.seen->right + 2 * tile, known.seen->bottom + 2 * tile};
      known.looked_again = ended_early || not_found.any_meeting(near.joined(course().feet_on(id)));
      if (known.looked_again) chosen.push_back(id);
    }

    // Few surfaces get a longer look each.
    constexpr std::int64_t seconds_for_all = 1500;
    constexpr std::int64_t least_seconds_each = 300;
    for (const SurfaceId id : chosen) {
      look_again(
          id, Arrival::Kind::second_look,
          course().second * std::max(seconds_for_all / std::ssize(chosen), least_seconds_each));
    }
  }

  // To call something a trap is to say that there is no way, so it gets far more effort.
  void look_for_ways_out() {
    constexpr std::int64_t seconds_each = 5000;
    for (const SurfaceId id : reach_.stopped ? std::vector<SurfaceId>() : traps()) {
      if (std::exchange(known_[id].looked_for_a_way_out, true)) continue;
      if (known_[id].rested_on) {
        look_again(id, Arrival::Kind::close_look, 4 * seconds_each * course().second);
      }
      look_again(id, Arrival::Kind::second_look, seconds_each * course().second);
    }
  }

  // Its windows are the ones that are acted on, so they get the full effort.
  void settle_the_route() {
    if (effort_ == Effort::full) return;
    reach_.route = most_forgiving_route(reach_.jumps);
    for (const std::size_t index : reach_.route) {
      const Jump& jump = reach_.jumps[index];
      if (!jump.is_rough || jump.from == the_start || !known_[jump.from].rested_on) continue;
      if (!(course().is_small() || &jump == reach_.tightest()) || !settled_.insert(index).second) {
        continue;
      }
      Visit visit = known_[jump.from].first_visit.value();
      visit.arrival.kind = Arrival::Kind::for_one_jump;
      visit.arrival.to_improve = jump;
      queue(std::move(visit));
    }
  }

  std::int64_t tick_budget_;
  Reach reach_;
  Effort effort_;
  std::vector<Known> known_;
  std::deque<Visit> waiting_;
  std::size_t under_way_ = 0;  // The first so many of those.
  std::map<std::pair<SurfaceId, SurfaceId>, std::size_t> jump_between_;
  std::set<std::pair<SurfaceId, SurfaceId>> links_;  // Also where no jump could be measured.
  std::set<std::size_t> settled_;
  std::size_t surfaces_found_ = 0;
};

// Each thread makes whichever survey is due next, so none waits for a slow one.
class SharedSearch {
 public:
  SharedSearch(const Start& start, const ReachOptions& options)
      : options_(&options), agenda_(start, options), over_(agenda_.is_done()) {}

  void work(bool reports_progress) {
    try {
      while (survey_next()) {
        const std::scoped_lock lock(mutex_);
        if (reports_progress && options_->progress) {
          options_->progress(agenda_.surfaces_found(), agenda_.ticks_run());
        }
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      end();
      throw;
    }
  }

  Reach take_result() { return agenda_.take_result(); }

 private:
  bool survey_next() {
    std::unique_lock lock(mutex_);
    std::optional<Arrival> arrival;
    changed_.wait(lock, [&] { return over_ || (arrival = agenda_.give_out()); });
    if (!arrival) return false;
    std::optional<Survey>& result = results_.emplace_back();
    lock.unlock();

    std::optional<Survey> found = survey(std::move(*arrival));
    lock.lock();
    if (over_) return false;
    if (!found) agenda_.give_up();
    result = std::move(found);
    for (; !agenda_.is_done() && !results_.empty() && results_.front(); results_.pop_front()) {
      agenda_.take_in(std::move(*results_.front()));
    }
    agenda_.is_done() ? end() : changed_.notify_all();
    return true;
  }

  // None if it is given up.
  std::optional<Survey> survey(Arrival arrival) const {
    Surveyor surveyor(agenda_.course(), std::move(arrival));
    do {
      if (over_ || (options_->cancelled && options_->cancelled())) return std::nullopt;
    } while (surveyor.advance());
    return surveyor.take_result();
  }

  void end() {
    over_ = true;
    changed_.notify_all();
  }

  const ReachOptions* options_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Agenda agenda_;
  std::deque<std::optional<Survey>> results_;  // Of those that are under way.
  std::atomic<bool> over_;
};

Reach search_on_threads(const Start& start, const ReachOptions& options) {
  SharedSearch search(start, options);
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < options.threads) {
    helpers.push_back(std::async(std::launch::async, [&] { search.work(false); }));
  }
  search.work(true);
  for (std::future<void>& helper : helpers) helper.get();
  return search.take_result();
}

}  // namespace

Task<Reach> search_reach(Start start, ReachOptions options) {
  if (options.threads > 1) co_return search_on_threads(start, options);

  Agenda agenda(start, options);
  while (!agenda.is_done()) {
    Surveyor surveyor(agenda.course(), agenda.give_out().value());
    do {
      co_await Pause();
      if (options.cancelled && options.cancelled()) {
        agenda.give_up();
        co_return agenda.take_result();
      }
    } while (surveyor.advance());
    agenda.take_in(surveyor.take_result());
    if (options.progress) options.progress(agenda.surfaces_found(), agenda.ticks_run());
  }
  co_return agenda.take_result();
}

Reach find_reach(const Start& start, const ReachOptions& options) {
  return search_reach(start, options).finish();
}

}  // namespace jumplab
