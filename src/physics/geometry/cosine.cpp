#include <cmath>
#include <numbers>

#include "physics/geometry/geometry.h"

namespace jumplab {
namespace {

// The Taylor series of cos(x), or of sin(x) / x if `odd` is 1. Within an eighth of a turn, nine
// terms reach full precision.
double series(double x, int odd) {
  double sum = 1;
  for (int power = 16 + odd; power > 1; power -= 2) sum = 1 - sum * x * x / (power * (power - 1));
  return sum;
}

}  // namespace

double cos_of_turns(double turns) {
  constexpr double turn = 2 * std::numbers::pi;
  const double folded = std::abs(turns - std::round(turns));  // 0 to 0.5.
  if (folded <= 0.125) return series(turn * folded, 0);
  if (folded >= 0.375) return -series(turn * (0.5 - folded), 0);
  const double to_quarter = turn * (0.25 - folded);
  return to_quarter * series(to_quarter, 1);
}

}  // namespace jumplab
