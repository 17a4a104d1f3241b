#include "analysis/trace/tape.h"

namespace jumplab {

TickNumber Tape::ticks() const {
  TickNumber total = 0;
  for (const TapeLine& line : lines) {
    if (const auto* stretch = std::get_if<Stretch>(&line.content)) total += stretch->ticks;
  }
  return total;
}

}  // namespace jumplab
