#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

#include "analysis/reach/agenda.h"
#include "analysis/reach/reach.h"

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
