#include "files/reports/game_trace_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/reports/trace_reader.h"
#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "physics/base/plural.h"

namespace jumplab {

GameTrace read_game_trace(std::string text, const std::string& source) {
  TraceReader reader(std::move(text), source);
  const auto x = reader.find_column("x");
  const auto y = reader.find_column("y");
  const auto tick = reader.find_column("tick");
  if (!x || !y) throw InputError({source}, "needs the columns x and y");
  if (reader.find_column("ball")) {
    throw InputError({source}, "is a trace of balls, and not of the player");
  }

  GameTrace trace{source};
  while (reader.next_row()) {
    const auto number = [&](std::size_t column) { return std::get<double>(reader.cell(column)); };
    const auto due = static_cast<double>(trace.positions.size() + 1);
    if (tick && number(*tick) != due) {
      throw InputError(
          reader.place().with_key("tick"),
          fmt::format("is {} where {} is due; print one row after each tick, and count from 1",
                      exact_text(number(*tick)), due));
    }
    if (due > max_game_trace_ticks) {
      throw InputError(reader.place(),
                       fmt::format("is over the limit of {} ticks", max_game_trace_ticks));
    }
    trace.positions.push_back(
        {checked_number(number(*x), coordinate_range, reader.place().with_key("x")),
         checked_number(number(*y), coordinate_range, reader.place().with_key("y"))});
  }
  if (trace.positions.empty()) throw InputError({source}, "has no rows");
  return trace;
}

void check_fittable(const Tape& tape, const GameTrace& trace) {
  if (tape.ticks() == 0) throw InputError({tape.name}, "has nothing to play");
  if (std::min<TickNumber>(tape.ticks(), std::ssize(trace.positions)) > max_fitted_ticks) {
    throw InputError({trace.name},
                     fmt::format("is over the limit of {} ticks for a fit", max_fitted_ticks));
  }
  for (const TapeLine& line : tape.lines) {
    const auto* const change = std::get_if<Change>(&line.content);
    if (change != nullptr &&
        (std::holds_alternative<Setting>(*change) || std::holds_alternative<Revision>(*change))) {
      throw InputError({tape.name, line.number},
                       "a fit seeks one tuning for the whole tape; remove this line");
    }
  }
}

std::string fit_error_text(const TraceFit& fit) {
  const double largest = fit.gap.largest;
  const std::string size =
      largest < 0.001 ? "0.001" : fmt::format("{:.{}f}", largest, largest < 10 ? 3 : 0);
  if (!fit.gap.parting) {
    return fmt::format("it plays all {} within {} px of the trace", counted(fit.ticks, "tick"),
                       size);
  }
  return fmt::format("the nearest tuning parts from the trace at tick {}, and by up to {} px",
                     *fit.gap.parting, size);
}

void warn_of_loose_values(const TraceFit& fit) {
  std::vector<std::string_view> unshown;
  for (const auto& [parameter, range] : fit.loose) {
    if (range) {
      const auto short_text = [](double number) {
        return exact_text(std::round(number * 1000) / 1000);
      };
      warn({}, fmt::format("the tape shows {} only roughly: values from {} to {} fit as well",
                           parameter->key, short_text(range->min), short_text(range->max)));
    } else {
      unshown.push_back(parameter->key);
    }
  }
  if (!unshown.empty()) {
    warn({}, fmt::format("the tape could not show these, which stay as they were: {}",
                         fmt::join(unshown, ", ")));
  }
}

}  // namespace jumplab
