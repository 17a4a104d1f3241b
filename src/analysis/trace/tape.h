#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/trace/trace.h"
#include "physics/world/simulation.h"

namespace jumplab {

inline constexpr TickNumber max_run_ticks = 100'000'000;

// The same input for a number of ticks. A `pressed` button is pressed on the first of them.
struct Stretch {
  TickNumber ticks = 0;
  Input input;

  bool operator==(const Stretch&) const = default;
};

struct ExpectNumber {
  Column column = Column::x;
  double value = 0;
  double tolerance = 0;

  bool operator==(const ExpectNumber&) const = default;
};

enum class Relation { less, at_most, more, at_least };

inline constexpr auto relation_names = std::to_array<std::string_view>({"<", "<=", ">", ">="});

struct ExpectBound {
  Column column = Column::x;
  Relation relation = Relation::less;
  double value = 0;

  bool operator==(const ExpectBound&) const = default;
};

struct ExpectNoEvent {
  Event event{};

  bool operator==(const ExpectNoEvent&) const = default;
};

using Expectation = std::variant<ExpectNumber, ExpectBound, PitStage, Event, ExpectNoEvent>;

struct TapeLine {
  int number = 0;  // In its file.
  std::variant<Stretch, Change, Expectation> content;
};

struct Tape {
  std::string name;  // For messages.
  FileRef level;     // These three are what it was made for, if it says.
  FileRef tuning;
  std::optional<Seed> seed;
  std::vector<TapeLine> lines;

  // One more tick, on the last line if it can go there.
  void add(const Input& input) {
    auto* const last = lines.empty() ? nullptr : std::get_if<Stretch>(&lines.back().content);
    if (last != nullptr && last->input.held_on() == input) return void(++last->ticks);
    lines.push_back({0, Stretch{1, input}});
  }

  TickNumber ticks() const {
    TickNumber total = 0;
    for (const TapeLine& line : lines) {
      if (const auto* stretch = std::get_if<Stretch>(&line.content)) total += stretch->ticks;
    }
    return total;
  }
};

}  // namespace jumplab
