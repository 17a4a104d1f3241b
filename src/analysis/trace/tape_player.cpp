#include "analysis/trace/tape_player.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

bool is_expectation(const TapeLine& line) {
  return std::holds_alternative<Expectation>(line.content);
}

bool is_within(const ExpectBound& bound, double number) {
  switch (bound.relation) {
    case Relation::less: return number < bound.value;
    case Relation::at_most: return number <= bound.value;
    case Relation::more: return number > bound.value;
    case Relation::at_least: break;
  }
  return number >= bound.value;
}

bool holds(const Expectation& expectation, const TraceRow& row) {
  return std::visit(
      Overloaded{
          [&](const ExpectNumber& number) {
            return std::abs(number_in(row, number.column) - number.value) <= number.tolerance;
          },
          [&](const ExpectBound& bound) { return is_within(bound, number_in(row, bound.column)); },
          [&](ExpectNoEvent absent) { return !row.events.has(absent.event); },
          [&](PitStage stage) { return row.pit == stage; },
          [&](Event event) { return row.events.has(event); }},
      expectation);
}

}  // namespace

TapePlayer::TapePlayer(Tape tape, const Simulation& at_start)
    : tape_(std::move(tape)),
      ticks_left_(tape_.ticks()),
      unchecked_(static_cast<std::size_t>(std::ranges::count_if(tape_.lines, is_expectation))),
      last_row_(trace_row(at_start)) {}

void TapePlayer::step(Simulation& simulation) {
  simulation.step(next_input([&](const Change& change) { simulation.apply(change); }));
  observe(simulation);
}

void TapePlayer::observe(const Simulation& simulation) {
  // Neighbouring `expect` lines look back over the same ticks.
  const Events earlier = checked_since_last_tick_ ? Events{} : last_row_.events;
  checked_since_last_tick_ = false;
  last_row_ = trace_row(simulation);
  last_row_.events.add(earlier);
  while (next_line_ < tape_.lines.size() && is_expectation(tape_.lines[next_line_])) {
    check(tape_.lines[next_line_++]);
  }
}

void TapePlayer::finish() {
  for (; next_line_ < tape_.lines.size(); ++next_line_) check(tape_.lines[next_line_]);
  ticks_left_ = 0;
}

Input TapePlayer::next_input(const std::function<void(const Change&)>& apply) {
  for (; next_line_ < tape_.lines.size(); ++next_line_) {
    const TapeLine& line = tape_.lines[next_line_];
    check(line);
    if (const auto* change = std::get_if<Change>(&line.content)) apply(*change);
    const auto* stretch = std::get_if<Stretch>(&line.content);
    if (stretch == nullptr || stretch->ticks == 0) continue;

    const bool first_tick = ticks_into_line_ == 0;
    --ticks_left_;
    if (++ticks_into_line_ == stretch->ticks) {
      ticks_into_line_ = 0;
      ++next_line_;
    }
    return first_tick ? stretch->input : stretch->input.held_on();
  }
  return {};
}

void TapePlayer::check(const TapeLine& line) {
  const auto* expectation = std::get_if<Expectation>(&line.content);
  if (expectation == nullptr) return;
  --unchecked_;
  checked_since_last_tick_ = true;
  if (!holds(*expectation, last_row_)) unmet_.push_back({line.number, *expectation, last_row_});
  if (const auto* event = std::get_if<Event>(expectation)) last_row_.events.remove(*event);
}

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
