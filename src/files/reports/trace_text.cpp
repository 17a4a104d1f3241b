#include "files/reports/trace_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>

#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// Adding zero turns -0 into 0.
void append_motion(std::string& csv, Vec2 position, Vec2 velocity) {
  fmt::format_to(std::back_inserter(csv), "{},{},{},{}", position.x + 0.0, position.y + 0.0,
                 velocity.x + 0.0, velocity.y + 0.0);
}

}  // namespace

void append_player_header(std::string& csv) {
  csv += fmt::format("{}\n", fmt::join(column_names, ","));
}

void append_player_row(std::string& csv, const TraceRow& row) {
  fmt::format_to(std::back_inserter(csv), "{},", row.tick);
  append_motion(csv, row.position, row.velocity);
  fmt::format_to(std::back_inserter(csv), ",{:d},{},{}\n", row.grounded, name_of(row.pit),
                 events_text(row.events));
}

void append_ball_header(std::string& csv) {
  csv += "tick,ball,x,y,vx,vy\n";
}

void append_ball_rows(std::string& csv, const World& world) {
  for (std::size_t index = 0; index < world.balls.all.size(); ++index) {
    fmt::format_to(std::back_inserter(csv), "{},{},", world.tick, index);
    append_motion(csv, world.balls.all[index].position, world.balls.all[index].velocity);
    csv += '\n';
  }
}

std::string events_text(Events events) {
  std::string text;
  events.for_each(
      [&](Event event) { text.append(text.empty() ? "" : " ").append(name_of(event)); });
  return text;
}

std::string unmet_text(const UnmetExpectation& unmet, const std::string& tape_name) {
  const TraceRow& row = unmet.actual;
  const std::string difference = std::visit(
      Overloaded{
          [&](const ExpectNumber& number) {
            return fmt::format("expected {} to be {} within {}, but it is {}",
                               column_names.at(static_cast<std::size_t>(number.column)),
                               exact_text(number.value), exact_text(number.tolerance),
                               exact_text(number_in(row, number.column)));
          },
          [&](const ExpectBound& bound) {
            return fmt::format("expected {} to be {} {}, but it is {}",
                               column_names.at(static_cast<std::size_t>(bound.column)),
                               relation_names.at(static_cast<std::size_t>(bound.relation)),
                               exact_text(bound.value), exact_text(number_in(row, bound.column)));
          },
          [](ExpectNoEvent absent) {
            return fmt::format("expected no event {}, but it happened", name_of(absent.event));
          },
          [&](PitStage stage) {
            return fmt::format("expected pit to be {}, but it is {}", name_of(stage),
                               name_of(row.pit));
          },
          [&](Event event) {
            return fmt::format("expected the event {}, but saw {}", name_of(event),
                               row.events.empty() ? "none" : "only " + events_text(row.events));
          }},
      unmet.expected);
  return message_at({tape_name, unmet.line},
                    fmt::format("after tick {}: {}", row.tick, difference));
}

}  // namespace jumplab
