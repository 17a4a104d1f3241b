#include "analysis/trace/whole_trace.h"

#include "analysis/trace/tape_player.h"

namespace jumplab {

std::vector<TraceRow> whole_trace(const Start& start, const Tape& tape, TickNumber most_ticks) {
  Simulation simulation(start);
  TapePlayer player(tape, simulation);
  std::vector<TraceRow> rows;
  while (player.ticks_left() > 0 && std::ssize(rows) < most_ticks &&
         !simulation.world().goal_time) {
    const Input input = player.next_input([&](const Change& change) { simulation.apply(change); });
    if (!simulation.balls().empty()) simulation.apply(ClearBalls{});  // They never move the player.
    simulation.step(input);
    rows.push_back(trace_row(simulation));
  }
  return rows;
}

}  // namespace jumplab
