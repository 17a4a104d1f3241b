#pragma once

#include <cstddef>
#include <cstdint>

namespace jumplab {

enum class Seed : std::uint64_t {};
inline constexpr Seed default_seed{1};

// SplitMix64. The standard distributions differ between libraries, and traces must not.
class Random {
 public:
  enum class Stream : std::uint64_t { player = 1, balls = 2, optimiser = 3, hands = 4 };

  Random() = default;
  Random(Seed seed, Stream stream)
      : state_(scramble(scramble(static_cast<std::uint64_t>(seed)) +
                        static_cast<std::uint64_t>(stream))) {}

  // In [0, 1).
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * fraction(); }

  // From 0 to one less than `count`.
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
  // Of the standard normal distribution, as nearly as the sum of twelve fractions is.
  double normal() {
    double sum = -6;
    for (int term = 0; term < 12; ++term) sum += fraction();
    return sum;
  }

  // A new stream that is independent of this one.
  Random fork() { return Random(next()); }

  bool operator==(const Random&) const = default;

 private:
  explicit Random(std::uint64_t state) : state_(state) {}

  static constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

  std::uint64_t state_ = 0;
};

}  // namespace jumplab
