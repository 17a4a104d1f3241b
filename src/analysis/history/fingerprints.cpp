#include "analysis/history/fingerprints.h"

#include <bit>

#include "analysis/trace/trace.h"

namespace jumplab {
namespace {

// Saved replays depend on every detail of this.
class Hasher {
 public:
  void add(std::uint64_t bits) {
    state_ = (state_ ^ bits) * 0x9e3779b97f4a7c15U;
    state_ ^= state_ >> 29U;
  }
  // Adding zero turns -0 into 0, as a trace does.
  void add(Vec2 v) {
    add(std::bit_cast<std::uint64_t>(v.x + 0.0));
    add(std::bit_cast<std::uint64_t>(v.y + 0.0));
  }
  void add(std::string_view word) {
    for (const char letter : word) add(static_cast<unsigned char>(letter));
    add(word.size());
  }
  std::uint64_t result() const { return state_ * 0xbf58476d1ce4e5b9U; }

 private:
  std::uint64_t state_ = 1;
};

}  // namespace

std::uint32_t player_hash(const Simulation& simulation) {
  const TraceRow row = trace_row(simulation);
  Hasher hasher;
  hasher.add(row.position);
  hasher.add(row.velocity);
  hasher.add(row.grounded ? 1U : 0U);
  hasher.add(name_of(row.pit));
  row.events.for_each([&](Event event) { hasher.add(name_of(event)); });
  return static_cast<std::uint32_t>(hasher.result() >> (64 - Fingerprints::player_bits));
}

std::uint64_t balls_hash(const Simulation& simulation) {
  Hasher hasher;
  for (const Ball& ball : simulation.balls()) {
    hasher.add(ball.position);
    hasher.add(ball.velocity);
  }
  return hasher.result();
}

void Fingerprints::observe(const Simulation& simulation) {
  player.push_back(player_hash(simulation));
  const TickNumber last = balls.empty() ? 0 : balls.back().tick;
  if (simulation.world().tick - last >= simulation.tuning().world.tick_rate) close(simulation);
}

void Fingerprints::close(const Simulation& simulation) {
  const TickNumber tick = simulation.world().tick;
  if (tick > (balls.empty() ? 0 : balls.back().tick)) {
    balls.push_back({tick, balls_hash(simulation)});
  }
}

void Fingerprints::cut_after(TickNumber tick) {
  player.resize(static_cast<std::size_t>(tick));
  while (!balls.empty() && balls.back().tick > tick) balls.pop_back();
}

}  // namespace jumplab
