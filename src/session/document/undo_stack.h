#pragma once

#include <deque>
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

  void record(std::string_view label, State before) {
    constexpr std::size_t most_steps = 1000;
    redo_.clear();
    if (std::exchange(joins_last_, in_gesture_) && undo_.back().label == label) return;
    undo_.push_back({std::string(label), std::move(before)});
    if (undo_.size() > most_steps) undo_.pop_front();
  }

  // `exchange(state)` puts a state in place, and returns the one that it replaced.
  template <typename Exchange>
  void undo(Exchange&& exchange) {
    move_step(undo_, redo_, exchange);
  }
  template <typename Exchange>
  void redo(Exchange&& exchange) {
    move_step(redo_, undo_, exchange);
  }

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

  void clear() {
    undo_.clear();
    redo_.clear();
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
  template <typename Exchange>
  void move_step(std::deque<Step>& from, std::deque<Step>& to, Exchange& exchange) {
    if (from.empty()) return;
    to.push_back({std::move(from.back().label), exchange(std::move(from.back().state))});
    from.pop_back();
    joins_last_ = false;
  }

  std::deque<Step> undo_;
  std::deque<Step> redo_;
  bool in_gesture_ = false;
  bool joins_last_ = false;
};

}  // namespace jumplab
