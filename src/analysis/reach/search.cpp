#include "analysis/reach/search.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace jumplab {
namespace {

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

}  // namespace

bool SlicedSearch::advance(std::int64_t ticks) {
  while (ticks > 0 && !agenda_.is_done()) {
    const std::int64_t before = surveyor_ ? surveyor_->ticks_run() : 0;
    if (!surveyor_) surveyor_.emplace(agenda_.course(), agenda_.give_out().value());
    const bool goes_on = surveyor_->advance();
    ticks -= surveyor_->ticks_run() - before;
    if (goes_on) continue;
    agenda_.take_in(surveyor_->take_result());
    surveyor_.reset();
  }
  return !agenda_.is_done();
}

Reach find_reach(const Start& start, const ReachOptions& options) {
  SharedSearch search(start, options);
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < options.threads) {
    helpers.push_back(std::async(std::launch::async, [&] { search.work(false); }));
  }
  search.work(true);
  for (std::future<void>& helper : helpers) helper.get();
  return search.take_result();
}

}  // namespace jumplab
