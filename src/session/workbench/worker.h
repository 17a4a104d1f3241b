#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "analysis/reach/task.h"

namespace jumplab {

// Does the latest job that it was given, on a thread of its own or in slices. Only `wait` ever
// blocks. Declare it after all that its jobs use, so that it ends first.
class Worker {
 public:
  enum class Way { on_a_thread, in_slices };
  using IsStale = std::function<bool()>;  // True once another job waits, or the worker is ending.
  using Job = std::function<Task<>(IsStale)>;

  explicit Worker(Way way) : way_(way) {}
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  // With an empty one, it rests.
  void give(Job job);
  bool is_ending() const { return ending_; }
  bool resting() const;
  bool has_thread() const { return way_ == Way::on_a_thread; }

  // For one with a thread.
  void wait() const;
  // For one with none: does a slice. Returns whether there is more to do.
  bool advance();

 private:
  void work();
  IsStale is_stale_after(std::int64_t given) const;
  bool has_work() const { return job_ && finished_ != given_; }

  Way way_;
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  Job job_;
  std::atomic<std::int64_t> given_ = 0;
  std::int64_t finished_ = 0;  // The last value of `given_` whose job has returned.
  std::atomic<bool> ending_ = false;
  std::thread thread_;
  std::optional<Task<>> task_;   // The one that is being done in slices,
  std::int64_t task_given_ = 0;  // and the value of `given_` that it is for.
};

// What a job has found so far, for another thread to read.
template <typename Value>
class Published {
 public:
  std::shared_ptr<const Value> get() const {
    const std::scoped_lock lock(mutex_);
    return value_;
  }

  void set(std::shared_ptr<const Value> value) {
    const std::scoped_lock lock(mutex_);
    value_.swap(value);
  }

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<const Value> value_;
};

}  // namespace jumplab
