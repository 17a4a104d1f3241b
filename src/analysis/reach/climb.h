#pragma once

#include <optional>
#include <vector>

#include "analysis/reach/allowance.h"
#include "analysis/reach/tweaks.h"

namespace jumplab {

struct Approach {
  Plan plan;
  Ticks window = 0;
  bool is_at_its_limits = false;  // Nothing could even be tried to widen it.
};

// Hill climbing, from a plan of one press that lands. A wider window has in it one of the two ticks
// just outside the present one, so most tweaks are ruled out in two tries or fewer.
class Climb {
 public:
  Climb(Plan plan, WindowMeter::Care care, WindowMeter& meter);

  Ticks window() const { return now_.window; }
  // Its press is on the first tick of its window.
  Approach to_the_top(const Allowance& allowance) &&;

 private:
  // A tweak, and the ends of the window that it may move.
  struct Step {
    Tweak tweak;
    bool earlier = false;
    bool later = false;
  };

  void accept(Plan plan, Leeway leeway);
  void list_steps();
  bool widens(Step step);
  std::optional<Leeway> wider_around(Ticks miss, Ticks outward);

  WindowMeter* meter_;
  WindowMeter::Care care_;
  Approach now_;
  std::vector<Step> steps_;
};

}  // namespace jumplab
