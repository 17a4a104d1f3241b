#pragma once

#include <deque>

#include "analysis/reach/search_stepper.h"

namespace jumplab {

// Where a run-up begins.
struct Stand {
  Walker walker;
  bool at_rest = true;
  int phase = 0;
};

// A way to try what leads off one surface. It works in small pieces, so a search can pause
// anywhere.
class Explorer {
 public:
  virtual ~Explorer() = default;

  // Returns false once there is nothing left to try.
  virtual bool advance() = 0;

  const std::deque<Stand>& stands() const { return stands_; }
  // The highest at which the surface was left, leftward and rightward.
  const std::array<double, 2>& exit_speeds() const { return exit_speeds_; }
  // A mover took the player off it, so another time may do better.
  bool wait_cut_short() const { return wait_cut_short_; }

 protected:
  std::deque<Stand> stands_;
  std::array<double, 2> exit_speeds_{};
  bool wait_cut_short_ = false;
};

}  // namespace jumplab
