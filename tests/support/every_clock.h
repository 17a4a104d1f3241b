#pragma once

#include <gtest/gtest.h>

#include "support/rig.h"

namespace jumplab {

// A fixture whose tests run at three tick rates and under both integrators.
class EveryClock : public testing::TestWithParam<std::tuple<int, Integrator>> {
 public:
  static auto all() {
    return testing::Combine(testing::Values(30, 60, 240),
                            testing::Values(Integrator::exact, Integrator::euler));
  }

 protected:
  // After its first tick.
  static Rig with(std::string_view settings, Level level = flat_level()) {
    Tuning tuning = tuned(settings);
    std::tie(tuning.world.tick_rate, tuning.world.integrator) = GetParam();
    Rig rig(std::move(level), tuning);
    return rig.wait();
  }

  static double dt() { return 1.0 / std::get<0>(GetParam()); }
  static bool is_exact() { return std::get<1>(GetParam()) == Integrator::exact; }
};

}  // namespace jumplab
