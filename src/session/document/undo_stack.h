#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace jumplab {

// The states before each change, and after each that was undone.
template <typename State>
class UndoStack {
 public:
  struct Step {
    std::string label;
    State state;
  };

  // While a gesture lasts, changes with one label are one step.
  void set_in_gesture(bool in_gesture) {
    in_gesture_ = in_gesture;
    if (!in_gesture) joins_last_ = false;
  }
  bool in_gesture() const { return in_gesture_; }

  // Returns the step's state, for the caller to fill in what it is about to change.
  State& record(std::string_view label) {
    constexpr std::size_t most_steps = 1000;
    if (group_) label = *group_;
    redo_.clear();
    if (!std::exchange(joins_last_, in_gesture_ || group_) || undo_.back().label != label) {
      undo_.push_back({std::string(label)});
    }
    if (undo_.size() > most_steps) undo_.pop_front();
    return undo_.back().state;
  }

  // While it lives, all changes are one step.
  class Group {
   public:
    Group(UndoStack& stack, std::string label) : stack_(&stack) { stack.group_ = std::move(label); }
    ~Group() {
      stack_->group_.reset();
      stack_->joins_last_ = false;
    }
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;

   private:
    UndoStack* stack_;
  };

  // Puts a state in place, and returns the one that it replaced.
  using Exchange = std::function<State(State)>;
  void undo(const Exchange& exchange) { move_step(undo_, redo_, exchange); }
  void redo(const Exchange& exchange) { move_step(redo_, undo_, exchange); }

  // Forgets the oldest steps until the rest weigh at most `limit`, or one is left.
  template <typename Weigh>
  void trim_to(std::size_t limit, Weigh&& weigh) {
    std::size_t kept = 0;
    for (std::size_t total = 0; kept < undo_.size(); ++kept) {
      total += weigh(undo_[undo_.size() - 1 - kept].state);
      if (total > limit && kept > 0) break;
    }
    undo_.erase(undo_.begin(), undo_.end() - static_cast<std::ptrdiff_t>(kept));
  }

  template <typename Predicate>
  void forget_if(Predicate is_void) {
    for (std::deque<Step>* steps : {&undo_, &redo_}) {
      std::erase_if(*steps, [&](const Step& step) { return is_void(step.state); });
    }
    joins_last_ = false;
  }

  // Empty if there is no such step.
  std::string_view undo_label() const {
    return undo_.empty() ? std::string_view() : undo_.back().label;
  }
  std::string_view redo_label() const {
    return redo_.empty() ? std::string_view() : redo_.back().label;
  }

  template <typename Visit>
  void for_each_state(Visit&& visit) {
    for (Step& step : undo_) visit(step.state);
    for (Step& step : redo_) visit(step.state);
  }

 private:
  void move_step(std::deque<Step>& from, std::deque<Step>& to, const Exchange& exchange) {
    if (from.empty()) return;
    to.push_back({std::move(from.back().label), exchange(std::move(from.back().state))});
    from.pop_back();
    joins_last_ = false;
  }

  std::deque<Step> undo_;
  std::deque<Step> redo_;
  std::optional<std::string> group_;
  bool in_gesture_ = false;
  bool joins_last_ = false;
};

}  // namespace jumplab
