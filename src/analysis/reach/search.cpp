// The order in which surfaces are surveyed.

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <utility>

#include "analysis/reach/reach.h"

namespace jumplab {
namespace {

// Surveys run in batches and are taken in in order, so the threads cannot change the result.
constexpr std::size_t batch_size = 16;

template <typename Work>
void share_out(std::size_t count, unsigned threads, Work work) {
  std::atomic<std::size_t> next = 0;
  const auto work_on = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
    helpers.push_back(std::async(std::launch::async, work_on));
  }
  work_on();
  for (std::future<void>& helper : helpers) helper.get();
}

class Search {
 public:
  Search(const Start& start, const ReachOptions& options)
      : options_(&options),
        reach_{std::make_shared<const Course>(start.terrain, start.tuning), options.from},
        known_(reach_.surfaces().size()) {
    reach_.surface_proofs.resize(known_.size());
    reach_.coin_proofs.resize(start.terrain->level().coins.size());
    const Stage& stage = reach_.course->stage;
    Solo solo = Solo::at(options.from.value_or(stage.level().spawn), stage);
    solo.player.random = Random(start.seed, Random::Stream::player);
    waiting_.push_back({{.solo = solo}});
  }

  Reach run() && {
    reach_.stopped = reach_.course->surfaces.too_large();
    if (reach_.stopped) waiting_.clear();
    while (!waiting_.empty() || take_up_fast_arrivals() || take_up_other_times() ||
           take_second_looks()) {
      if (reach_.ticks_run >= options_->tick_budget ||
          (options_->cancelled && options_->cancelled())) {
        reach_.stopped = true;
        break;
      }
      run_batch();
    }
    for (auto& entry : jumps_) reach_.jumps.push_back(std::move(entry.second));
    std::vector<bool> can_die;
    for (const Known& known : known_) can_die.push_back(known.can_die);
    reach_.route = most_forgiving_route(reach_.jumps);
    if (!reach_.stopped) reach_.traps = find_traps(reach_, can_die);
    reach_.unsafe_respawns = find_unsafe_respawns(reach_.course->stage);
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
    std::optional<Visit> first_visit;
    std::optional<Box> seen;
    std::array<double, 2> speeds{};  // That it has been left or run through at.
    std::array<std::optional<Visit>, 2> fast_arrivals;
  };

  void run_batch() {
    const std::size_t count = std::min(waiting_.size(), batch_size);
    const std::int64_t budget =
        std::min((options_->tick_budget - reach_.ticks_run) / static_cast<std::int64_t>(count),
                 most_ticks_a_survey);
    std::vector<Survey> surveys(count);
    share_out(count, options_->threads, [&](std::size_t index) {
      surveys[index] = survey(*reach_.course, waiting_[index].arrival, budget, options_->cancelled);
    });
    for (Survey& found : surveys) {
      take_in(waiting_.front().arrival.surface, waiting_.front().proof, std::move(found));
      waiting_.pop_front();
    }
    if (options_->progress) options_->progress(surfaces_found_, reach_.ticks_run);
  }

  std::size_t add_step(Reach::Proof after, std::vector<Stretch> way) {
    reach_.steps.push_back({after, std::move(way)});
    return reach_.steps.size() - 1;
  }

  void take_in(SurfaceId from, Reach::Proof proof, Survey found) {
    reach_.ticks_run += found.ticks_run;
    reach_.stopped = reach_.stopped || found.cut_short;
    if (from != the_start) {
      Known& known = known_[from];
      known.can_die = known.can_die || found.can_die;
      known.wait_cut_short = known.wait_cut_short || found.wait_cut_short;
      known.seen = known.seen.value_or(found.seen).joined(found.seen);
      for (const std::size_t way : {0U, 1U}) {
        known.speeds.at(way) = std::max(known.speeds.at(way), found.exit_speeds.at(way));
      }
    }
    if (found.goal && !reach_.goal_proof) {
      reach_.goal_proof = add_step(proof, std::move(*found.goal));
    }
    for (auto& [coin, way] : found.coins) {
      if (!reach_.coin_proofs[coin]) reach_.coin_proofs[coin] = add_step(proof, std::move(way));
    }
    for (Jump& jump : found.jumps) {
      Jump& best = jumps_[{jump.from, jump.to}];
      if (jump.window > best.window) best = std::move(jump);
    }
    for (Arrival& arrival : found.arrivals) take_in(std::move(arrival), proof);
  }

  void take_in(Arrival arrival, Reach::Proof after) {
    constexpr int most_visits_without_rest = 3;
    constexpr std::size_t most_other_times = 6;
    Known& known = known_[arrival.surface];
    const auto visit = [&] { return Visit{arrival, add_step(after, std::move(arrival.way))}; };
    if (arrival.kind == Arrival::Kind::at_speed) {
      std::optional<Visit>& fastest =
          known.fast_arrivals.at(arrival.solo.player.velocity.x > 0 ? 1 : 0);
      if (!fastest || speed_of(arrival) > speed_of(fastest->arrival)) fastest = visit();
      return;
    }
    if (known.rested_on && arrival.kind == Arrival::Kind::at_rest &&
        !reach_.course->stage.level().movers.empty() &&
        known.at_other_times.size() < most_other_times) {
      known.at_other_times.push_back(visit());
    }
    if (known.rested_on || (arrival.kind != Arrival::Kind::at_rest &&
                            ++known.visits_without_rest > most_visits_without_rest)) {
      return;
    }
    known.rested_on = arrival.kind == Arrival::Kind::at_rest;
    Reach::Proof& proof = reach_.surface_proofs[arrival.surface];
    waiting_.push_back(visit());
    known.first_visit = waiting_.back();
    if (!std::exchange(proof, waiting_.back().proof)) ++surfaces_found_;
  }

  // Speed beyond the top is soon lost, and would double the search.
  double speed_of(const Arrival& arrival) const {
    return std::min(std::abs(arrival.solo.player.velocity.x), reach_.course->top_speed);
  }

  // A surface too short for a full run-up is tried again with speed brought from elsewhere.
  bool take_up_fast_arrivals() {
    for (Known& known : known_) {
      for (const std::size_t way : {0U, 1U}) {
        std::optional<Visit> fastest = std::exchange(known.fast_arrivals.at(way), std::nullopt);
        if (!fastest ||
            speed_of(fastest->arrival) <= known.speeds.at(way) + reach_.course->top_speed / 10) {
          continue;
        }
        known.speeds.at(way) = speed_of(fastest->arrival);
        waiting_.push_back(std::move(*fastest));
      }
    }
    return !waiting_.empty();
  }

  // A lift that sinks into a pit is of use only to someone who boards it on its way up.
  bool take_up_other_times() {
    const BoxIndex not_found = all_not_found();
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      Known& known = known_[id];
      const bool worth_it = known.wait_cut_short &&
                            not_found.any_meeting(reach_of(id).grown(reach_.course->jump_range));
      if (worth_it && !std::exchange(known.other_times_tried, true)) {
        waiting_.insert(waiting_.end(), known.at_other_times.begin(), known.at_other_times.end());
      }
    }
    return !waiting_.empty();
  }

  // Where the feet can be on it.
  Box reach_of(SurfaceId id) const {
    const Surface& surface = reach_.surfaces()[id];
    const Course& course = *reach_.course;
    const bool moves = surface.kind == Surface::Kind::mover;
    return course.strategy->feet_on(
        surface, moves ? course.stage.level().movers[surface.mover].path_bounds() : surface.box);
  }

  BoxIndex all_not_found() const {
    const Level& level = reach_.course->stage.level();
    std::vector<Box> boxes;
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      if (!reach_.surface_proofs[id]) boxes.push_back(reach_of(id));
    }
    for (std::size_t coin = 0; coin < level.coins.size(); ++coin) {
      if (!reach_.coin_proofs[coin]) {
        boxes.push_back(Box::around(level.coins[coin], {}).swept({0, level.tile}));
      }
    }
    if (level.goal && !reach_.goal_proof) boxes.push_back(level.goal->box().swept({0, level.tile}));
    return BoxIndex(boxes);
  }

  // For each surface from which a flight came near to something that has not been found.
  bool take_second_looks() {
    const BoxIndex not_found = all_not_found();
    const double tile = reach_.course->tile;
    for (SurfaceId id = 0; id < known_.size(); ++id) {
      Known& known = known_[id];
      if (!known.seen || known.looked_again) continue;
      const Box near{known.seen->left - 2 * tile, known.seen->top - tile / 2,
                     known.seen->right + 2 * tile, known.seen->bottom + 2 * tile};
      if (!not_found.any_meeting(near.joined(reach_of(id)))) continue;
      known.looked_again = true;
      Arrival& again = waiting_.emplace_back(known.first_visit.value()).arrival;
      again.kind = Arrival::Kind::second_look;
      for (auto jump = jumps_.lower_bound({id, 0}); jump != jumps_.end() && jump->first.first == id;
           ++jump) {
        again.known.push_back(jump->first.second);
      }
    }
    // Few surfaces get a longer look each.
    constexpr std::int64_t seconds_for_all = 1500;
    constexpr std::int64_t least_seconds_each = 300;
    for (Visit& visit : waiting_) {
      visit.arrival.ticks_to_look =
          reach_.course->second *
          std::max(seconds_for_all / std::ssize(waiting_), least_seconds_each);
    }
    return !waiting_.empty();
  }

  const ReachOptions* options_;
  Reach reach_;
  std::vector<Known> known_;
  std::deque<Visit> waiting_;
  std::map<std::pair<SurfaceId, SurfaceId>, Jump> jumps_;
  std::size_t surfaces_found_ = 0;
};

}  // namespace

Reach find_reach(const Start& start, const ReachOptions& options) {
  return Search(start, options).run();
}

}  // namespace jumplab
