#include "analysis/trace/trace.h"

#include <stdexcept>

namespace jumplab {

TraceRow trace_row(const Simulation& simulation) {
  const Player& player = simulation.player();
  return {.tick = simulation.world().tick,
          .position = player.position,
          .velocity = player.velocity,
          .grounded = player.grounded,
          .pit = player.pit.stage,
          .events = simulation.report().player.events};
}

double number_in(const TraceRow& row, Column column) {
  switch (column) {
    case Column::tick: return static_cast<double>(row.tick);
    case Column::x: return row.position.x;
    case Column::y: return row.position.y;
    case Column::vx: return row.velocity.x;
    case Column::vy: return row.velocity.y;
    case Column::grounded: return row.grounded ? 1 : 0;
    case Column::pit:
    case Column::events: break;
  }
  throw std::logic_error("that trace column holds words");
}

}  // namespace jumplab
