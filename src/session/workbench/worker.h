#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace jumplab {

// Does the latest job that it was given, on a thread of its own. Only `wait` ever blocks. Declare
// it after all that its jobs use, so that it ends first.
class Worker {
 public:
  using IsStale = std::function<bool()>;  // True once another job waits, or the worker is ending.
  using Job = std::function<void(const IsStale&)>;

  Worker() = default;
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  // With an empty one, it rests.
  void give(Job job);
  bool is_ending() const { return ending_; }
  bool resting() const;
  void wait() const;

 private:
  void work();
  bool has_work() const { return job_ && finished_ != given_; }

  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  Job job_;
  std::atomic<std::int64_t> given_ = 0;
  std::int64_t finished_ = 0;  // The last value of `given_` whose job has returned.
  std::atomic<bool> ending_ = false;
  std::thread thread_;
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
