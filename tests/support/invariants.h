#pragma once

#include "session/workbench/workbench.h"

namespace jumplab {

// What must hold of one workbench after every action. Checking changes nothing in it.
class Invariants {
 public:
  // Throws std::logic_error, with the rule, if one is broken.
  void check(const Workbench& bench);
  // This plays the whole run again, so it is for now and then.
  static void check_recording(const Workbench& bench);

 private:
  void check_undo(const Workbench& bench);

  // Where undoing everything led the last time.
  std::optional<Tuning> first_tuning_;
  std::vector<std::shared_ptr<const Terrain>> first_levels_;
};

}  // namespace jumplab
