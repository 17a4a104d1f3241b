#include <fmt/core.h>

#include <cmath>

#include "scene/overlay/overlay.h"
#include "sim/player/forgiveness.h"

namespace jumplab {
namespace {

struct Cell {
  std::string name;
  std::string value;
  std::size_t room = 0;  // Characters kept for the value, so that the next cell never shifts.
};

std::string held_text(const Input& input) {
  std::string text;
  const auto add = [&](bool held, std::string_view word) {
    if (held) text.append(text.empty() ? "" : " ").append(word);
  };
  add(input.move.x < 0, "←");
  add(input.move.x > 0, "→");
  add(input.move.y < 0, "↑");
  add(input.move.y > 0, "↓");
  add(input.jump.held, "jump");
  add(input.dash.held, "dash");
  return text.empty() ? "-" : text;
}

std::vector<Cell> cells(const Moment& moment) {
  const Player& player = moment.player();
  const auto speed = [](double value) { return fmt::format("{:.0f}", std::round(value) + 0.0); };
  // The tick that has just run is spent.
  const auto ticks_to_come = [](Ticks left) { return std::to_string(std::max(left - 1, 0)); };

  std::vector<Cell> row{{"vx", speed(player.velocity.x), 5},
                        {"vy", speed(player.velocity.y), 5},
                        {"ground", player.grounded ? "yes" : "no", 4}};
  if (moment.level().view == View::side) {
    row.push_back({"coyote",
                   player.grounded
                       ? std::to_string(moment.stage().ticks(moment.stage().tuning.jump.coyote))
                       : ticks_to_come(coyote_left(player, moment.stage())),
                   2});
  }
  row.push_back({"buffer", ticks_to_come(buffer_left(player, moment.stage())), 2});
  row.push_back({"held", held_text(moment.simulation.report().input)});
  return row;
}

}  // namespace

void draw_readout(Canvas& canvas, const Moment& moment, double y) {
  constexpr double size = 13;
  constexpr double character = 0.6 * size;
  double x = 14;
  for (Cell& cell : cells(moment)) {
    const double value_x = x + character * static_cast<double>(cell.name.size() + 1);
    canvas.text(std::move(cell.name), {x, y}, anchor::left, {Font::mono, size, palette::text_dim});
    canvas.text(std::move(cell.value), {value_x, y}, anchor::left, {Font::mono, size});
    x = value_x + character * (static_cast<double>(cell.room) + 1.5);
  }
}

}  // namespace jumplab
