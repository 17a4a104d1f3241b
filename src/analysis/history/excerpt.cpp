#include "analysis/history/excerpt.h"

#include <algorithm>

namespace jumplab {
namespace {

constexpr double test_tolerance = 1e-6;

void append_inputs(Tape& tape, const Script& script, TickRange range) {
  for (TickNumber tick = range.first; tick <= range.last;) {
    const TickNumber last = std::min(script.input_lasts_until(tick), range.last);
    tape.lines.push_back({0, Stretch{last - tick + 1, script.input_at(tick)}});
    tick = last + 1;
  }
}

void expect(Tape& tape, const Expectation& expectation) {
  tape.lines.push_back({0, expectation});
}

void expect_state(Tape& tape, const Simulation& simulation) {
  const TraceRow row = trace_row(simulation);
  for (const Column column : {Column::x, Column::y, Column::vx, Column::vy}) {
    expect(tape, ExpectNumber{column, number_in(row, column), test_tolerance});
  }
  expect(tape, ExpectNumber{Column::grounded, number_in(row, Column::grounded)});
  expect(tape, row.pit);
}

// Appends the ticks of `range`, each with the changes before it.
void append_ticks(Tape& tape, const Script& script, TickRange range) {
  TickNumber next = range.first;
  for (const Script::TimedChange& timed : script.changes()) {
    if (timed.after_tick < range.first - 1 || timed.after_tick >= range.last) continue;
    append_inputs(tape, script, {next, timed.after_tick});
    tape.lines.push_back({0, timed.change});
    next = timed.after_tick + 1;
  }
  append_inputs(tape, script, {next, range.last});
}

}  // namespace

std::vector<Excerpt> split_by_level(const Script& script) {
  Tape whole;
  append_ticks(whole, script, {1, script.last_tick()});
  for (const auto& timed : script.changes_after(script.last_tick())) {
    whole.lines.push_back({0, timed.change});
  }

  std::vector<Excerpt> parts{{script.start()}};
  for (TapeLine& line : whole.lines) {
    const auto* open = std::get_if<OpenLevel>(std::get_if<Change>(&line.content));
    if (open != nullptr) {
      parts.push_back({*open->start});
    } else {
      parts.back().tape.lines.push_back(std::move(line));
    }
  }
  return parts;
}

std::optional<Excerpt> as_test(const History& history, TickRange range) {
  const Script& script = history.script();
  TickNumber fresh_after = 0;
  for (const Script::TimedChange& timed : script.changes()) {
    // A tape has one level, but may restart within the range.
    const bool new_level =
        std::holds_alternative<OpenLevel>(timed.change) && timed.after_tick < range.last;
    if (new_level || (starts_afresh(timed.change) && timed.after_tick < range.first)) {
      fresh_after = timed.after_tick;
    }
  }
  range.first = std::max(range.first, fresh_after + 1);

  // The changes after that tick, up to its last fresh start, are folded into the start.
  const auto opening = script.changes_after(fresh_after);
  const auto folded = std::find_if(opening.rbegin(), opening.rend(),
                                   [](const auto& timed) { return starts_afresh(timed.change); })
                          .base() -
                      opening.begin();
  Playhead playhead = history.at(fresh_after);
  for (const auto& timed : opening.first(static_cast<std::size_t>(folded))) {
    playhead.apply(timed.change);
  }
  Excerpt test{playhead.simulation.fresh_start()};

  append_ticks(test.tape, script, {fresh_after + 1, range.first - 1});
  playhead = history.at(range.first - 1);
  if (range.first - 1 > fresh_after) {
    if (playhead.simulation.world().goal_time) return std::nullopt;
    expect_state(test.tape, playhead.simulation);
  }

  // `sim` ends at the goal, and so must the test.
  Events events;
  while (playhead.tick() < range.last && !events.has(Event::goal)) {
    playhead.follow(script);
    events.add(playhead.simulation.report().player.events);
  }
  append_ticks(test.tape, script, {range.first, playhead.tick()});
  events.for_each([&](Event event) { expect(test.tape, event); });
  expect_state(test.tape, playhead.simulation);
  test.tape.lines.erase(test.tape.lines.begin(), test.tape.lines.begin() + folded);
  if (test.start.revision != Revision::current) {
    test.tape.lines.insert(test.tape.lines.begin(), {0, Change(test.start.revision)});
  }
  return test;
}

}  // namespace jumplab
