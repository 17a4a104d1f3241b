#include "session/workbench/worker.h"

namespace jumplab {

void Worker::end() {
  {
    const std::scoped_lock lock(mutex_);
    ending_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
  task_.reset();
}

void Worker::give(Job job) {
  const std::scoped_lock lock(mutex_);
  job_ = std::move(job);
  ++given_;
  if (has_thread() && !thread_.joinable()) thread_ = std::thread(&Worker::work, this);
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

bool Worker::advance() {
  if (!task_ && !has_work()) return false;
  if (!task_) {
    task_given_ = given_;
    task_.emplace(job_(is_stale_after(task_given_)));
  }
  if (task_->advance()) return true;

  task_->finish();
  task_.reset();
  finished_ = task_given_;
  return has_work();
}

Worker::IsStale Worker::is_stale_after(std::int64_t given) const {
  return [this, given] { return ending_ || given_ != given; };
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return ending_ || has_work(); });
    if (ending_) return;
    const Job job = job_;
    const std::int64_t given = given_;
    lock.unlock();
    job(is_stale_after(given)).finish();
    lock.lock();
    finished_ = given;
    changed_.notify_all();
  }
}

}  // namespace jumplab
