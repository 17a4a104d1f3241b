#pragma once

#include <array>
#include <span>
#include <string_view>

#include "physics/tuning/parameter.h"

namespace jumplab {

// Something that testers ask for, and the values that one step of it moves.
struct FeelWord {
  struct Nudge {
    std::string_view key;
    double factor = 1;
    double added = 0;  // In seconds, or in pixels at the default tile size.
  };

  std::string_view label;
  std::string_view help;
  std::string_view synonyms;  // For the search of sliders.
  std::span<const Nudge> nudges;

  bool moves(const Parameter& parameter) const;
  // By that share of a step. Jumps and hops stay as high and as long as they were.
  Tuning applied_to(Tuning tuning, View view, double share = 1) const;
};

std::span<const FeelWord> feel_words();

}  // namespace jumplab
