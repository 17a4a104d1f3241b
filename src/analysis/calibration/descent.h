#pragma once

#include "analysis/calibration/trace_trial.h"

namespace jumplab {

// A tuning on its way to the one that plays most like a trace.
class Descent {
 public:
  Descent(TraceTrial& trial, const Tuning& from, TraceTrial::Mode mode)
      : trial_(&trial), mode_(mode), tuning_(from), errors_(trial.play(from, mode)) {}

  const Tuning& tuning() const { return tuning_; }
  bool is_pulled_back() const { return mode_.pulls_back; }
  double error() const { return errors_.sum; }

  // Takes `other` if its error is below `bar`.
  bool try_tuning(const Tuning& other, double bar);

  // Tries each value across its range, one at a time. This finds thresholds and switches, which
  // have no gradient.
  void scan();

  // Levenberg-Marquardt steps on all smooth values at once, but for those that are settled.
  void refine(int most_steps);

  // Gives it that value, whatever that costs, and has `refine` leave it alone.
  void settle(const Parameter& parameter, const Value& value);
  double largest_error() const;

 private:
  View view() const { return trial_->start().terrain->level().view; }
  void scan_value(const Parameter& parameter, Tuning from);
  bool step();

  TraceTrial* trial_;
  TraceTrial::Mode mode_;
  Tuning tuning_;
  TraceTrial::Errors errors_;
  std::vector<std::string_view> settled_;  // Keys.
};

}  // namespace jumplab
