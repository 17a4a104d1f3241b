#include "physics/geometry/geometry.h"

#include <numbers>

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

double degrees_from_upright(Vec2 normal) {
  // The tangent of half the angle is halved twice more, so that the series is short.
  double tangent = std::abs(normal.x) / (1 + std::abs(normal.y));
  for (int halving = 0; halving < 2; ++halving) tangent /= 1 + std::sqrt(1 + square(tangent));
  double sum = 0;
  for (int odd = 23; odd > 0; odd -= 2) sum = 1.0 / odd - square(tangent) * sum;
  return 8 * tangent * sum * 180 / std::numbers::pi;
}

}  // namespace jumplab
