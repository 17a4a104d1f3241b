#include "analysis/tape.h"

#include "sim/overloaded.h"

namespace jumplab {

void apply(const Change& change, Simulation& simulation) {
  std::visit(Overloaded{[&](const Setting& setting) {
                          Tuning tuning = simulation.tuning();
                          setting.apply_to(tuning);
                          simulation.retune(tuning);
                        },
                        [&](Restart) { simulation.restart(); }},
             change);
}

TickNumber Tape::ticks() const {
  TickNumber total = 0;
  for (const TapeLine& line : lines) {
    if (const auto* stretch = std::get_if<Stretch>(&line.content)) total += stretch->ticks;
  }
  return total;
}

}  // namespace jumplab
