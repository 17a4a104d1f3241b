#pragma once

#include "analysis/feel/figure.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// Changes the open tuning. Those that take text return false, with a notice, if it is bad.
class Tuner {
 public:
  explicit Tuner(Workbench& bench) : bench_(&bench) {}

  // For the tile size it first asks whether to convert the other values.
  void set(const Setting& setting);
  bool set_typed(const Parameter& parameter, std::string_view text);
  // Solves for the constants, starting `from` a tuning, and takes the nearest if it must.
  void fit(Figure figure, double target, const Tuning& from);
  // A bare length is in tiles.
  bool fit_typed(Figure figure, std::string_view text);
  void resume_draft(std::size_t index);

 private:
  void offer_to_convert(double tile);
  Figures kept_with(Figure changed, double target, const Tuning& from) const;

  Workbench* bench_;
  Figures asked_for_;
};

}  // namespace jumplab
