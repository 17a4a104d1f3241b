#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace jumplab {

// In a task, `co_await Pause()` ends a slice.
using Pause = std::suspend_always;

struct Done {};

// Long work that can be done in slices, for where there is no thread to spare. It is a coroutine,
// so it reads like a function, and calls another task by `co_await`. Nothing runs until the first
// slice, so a task takes its arguments by value, or says what must outlive it.
template <typename Result = Done>
class [[nodiscard]] Task {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): the language names it.
  struct promise_type {
    std::optional<Result> result;
    std::exception_ptr error;
    std::function<bool()> advance_awaited;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    Pause initial_suspend() { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_value(Result value) { result = std::move(value); }
    void unhandled_exception() { error = std::current_exception(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // Does one slice. Returns whether there is more to do.
  bool advance() {
    if (handle_.done()) return false;
    std::function<bool()>& awaited = handle_.promise().advance_awaited;
    if (awaited && awaited()) return true;
    awaited = nullptr;
    handle_.resume();
    return !handle_.done();
  }

  // Does all that is left, and gives the result or throws what the task threw.
  Result finish() {
    while (advance()) {
    }
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return std::move(handle_.promise().result).value();
  }

  bool await_ready() const { return false; }
  template <typename Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    caller.promise().advance_awaited = [this] { return advance(); };
  }
  Result await_resume() { return finish(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace jumplab
