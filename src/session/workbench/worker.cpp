#include "session/workbench/worker.h"

namespace jumplab {

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void Worker::give(Job job) {
  const std::scoped_lock lock(mutex_);
  job_ = std::move(job);
  ++given_;
  if (!thread_.joinable()) thread_ = std::thread(&Worker::work, this);
  changed_.notify_all();
}

bool Worker::resting() const {
  const std::scoped_lock lock(mutex_);
  return !has_work();
}

void Worker::wait() const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !has_work(); });
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return ending_ || has_work(); });
    if (ending_) return;
    const Job job = job_;
    const std::int64_t given = given_;
    lock.unlock();
    job([this, given] { return ending_ || given_ != given; });
    lock.lock();
    finished_ = given;
    changed_.notify_all();
  }
}

}  // namespace jumplab
