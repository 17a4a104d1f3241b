#pragma once

#include <fmt/format.h>

#include <string>

#include "session/document/tunings.h"

namespace jumplab {

// The tunings A and B as a playtester meets them: as "feel 1" and "feel 2", in an order of chance.
struct BlindTest {
  Slot first = Slot::a;
  bool revealed = false;

  int number_of(Slot slot) const { return slot == first ? 1 : 2; }

  // As in "Feel 1 is B, celeste. Feel 2 is A, default." Both slots must be filled.
  std::string solution(const Tunings& tunings) const {
    const auto sentence = [&](Slot slot) {
      return fmt::format("Feel {} is {}, {}.", number_of(slot), name_of(slot),
                         tunings.in(slot)->origin().name());
    };
    return sentence(first) + " " + sentence(other_than(first));
  }
};

}  // namespace jumplab
