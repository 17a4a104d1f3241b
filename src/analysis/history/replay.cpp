#include "analysis/history/replay.h"

#include <algorithm>
#include <bit>

#include "analysis/trace/trace.h"

namespace jumplab {
namespace {

// A drag during a pause sets one value again and again, and only the last counts. The tick rate is
// the exception: each change of it rounds the running timers.
bool overrides(const Change& later, const Change& earlier) {
  const auto* first = std::get_if<Setting>(&earlier);
  const auto* second = std::get_if<Setting>(&later);
  return first != nullptr && second != nullptr && first->parameter == second->parameter &&
         first->parameter->unit != Unit::hertz;
}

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

void Script::add(const Input& input, TickNumber ticks) {
  if (ticks == 0) return;
  if (inputs_.empty() || input != inputs_.back().input.held_on()) {
    inputs_.push_back({last_tick_ + 1, input});
  }
  last_tick_ += ticks;
}

void Script::add(const Change& change) {
  if (!changes_after(last_tick_).empty() && overrides(change, changes_.back().change)) {
    changes_.pop_back();
  }
  changes_.push_back({last_tick_, change});
}

void Script::cut_after(TickNumber tick) {
  inputs_.erase(run_after(tick), inputs_.end());
  changes_.erase(std::ranges::lower_bound(changes_, tick, {}, &TimedChange::after_tick),
                 changes_.end());
  last_tick_ = tick;
}

Input Script::input_at(TickNumber tick) const {
  const InputRun& run = *(run_after(tick) - 1);
  return run.first_tick == tick ? run.input : run.input.held_on();
}

TickNumber Script::input_lasts_until(TickNumber tick) const {
  const auto next = run_after(tick);
  return next == inputs_.end() ? last_tick_ : next->first_tick - 1;
}

std::span<const Script::TimedChange> Script::changes_after(TickNumber tick) const {
  return {std::ranges::lower_bound(changes_, tick, {}, &TimedChange::after_tick),
          std::ranges::upper_bound(changes_, tick, {}, &TimedChange::after_tick)};
}

std::vector<Script::InputRun>::const_iterator Script::run_after(TickNumber tick) const {
  return std::ranges::upper_bound(inputs_, tick, {}, &InputRun::first_tick);
}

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

Verdict verify(const Replay& replay) {
  const Fingerprints& recorded = replay.fingerprints;
  const TickNumber common_ticks =
      std::min<TickNumber>(replay.script.last_tick(), std::ssize(recorded.player));
  Simulation simulation(replay.script.start());
  auto balls = recorded.balls.begin();
  TickNumber balls_same_until = 0;
  Verdict verdict;

  for (TickNumber tick = 1; tick <= common_ticks && !verdict.player_differs_at; ++tick) {
    for (const auto& timed : replay.script.changes_after(tick - 1)) simulation.apply(timed.change);
    simulation.step(replay.script.input_at(tick));
    if (player_hash(simulation) != recorded.player[static_cast<std::size_t>(tick - 1)]) {
      verdict.player_differs_at = tick;
    }

    if (verdict.balls_differ_in || balls == recorded.balls.end() || balls->tick != tick) continue;
    if (balls_hash(simulation) != balls->hash) {
      verdict.balls_differ_in = {balls_same_until + 1, tick};
    }
    balls_same_until = tick;
    ++balls;
  }

  const bool same_length = replay.script.last_tick() == std::ssize(recorded.player);
  if (!verdict.player_differs_at && !same_length) verdict.player_differs_at = common_ticks + 1;
  return verdict;
}

}  // namespace jumplab
