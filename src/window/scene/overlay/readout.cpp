#include <fmt/format.h>

#include <cmath>

#include "physics/player/actions.h"
#include "window/scene/overlay/overlay.h"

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
  for (const ButtonInfo& button : button_table) add(button.in(input).held, button.name);
  return text.empty() ? "-" : text;
}

std::vector<Cell> cells(const Moment& moment) {
  const Stage stage = moment.stage_at_player();
  const Player& player = moment.player();
  const auto speed = [&](double value) {
    return fmt::format("{:.0f}", std::round(value * moment.shown_pixels) + 0.0);
  };
  // The tick that has just run is spent.
  const auto ticks_to_come = [](Ticks left) { return std::to_string(std::max(left - 1, 0)); };

  std::vector<Cell> row{{"vx", speed(player.velocity.x), 5},
                        {"vy", speed(player.velocity.y), 5},
                        {"ground", player.grounded ? "yes" : "no", 4}};
  if (moment.level().view == View::side) {
    row.push_back({"coyote",
                   player.grounded ? std::to_string(stage.ticks(stage.tuning.jump.coyote))
                                   : ticks_to_come(coyote_left(player, stage)),
                   2});
  }
  row.push_back({"buffer", ticks_to_come(buffer_left(player, stage)), 2});
  if (moment.level().view == View::side) {
    const Tuning& tuning = stage.tuning;
    if (tuning.jump.air_jumps > 0) {
      row.push_back({"air", std::to_string(air_jumps_left(player, stage)), 4});
    }
    if (tuning.dash.enabled) {
      const std::string ready =
          tuning.dash.count > 1 ? std::to_string(tuning.dash.count - player.dashes_used) : "yes";
      row.push_back({"dash", can_dash(player, stage) ? ready : "no", 3});
    }
  }
  row.push_back({"held", held_text(moment.simulation.report().input), 8});
  return row;
}

}  // namespace

void draw_readout(Canvas& canvas, const Moment& moment, double y) {
  constexpr double margin = 14;
  constexpr double gap = 1.5;              // In characters, like the next.
  constexpr double character_shape = 0.6;  // Width over size.
  std::vector<Cell> row = cells(moment);
  double characters = -gap;
  for (const Cell& cell : row) {
    characters += static_cast<double>(cell.name.size() + 1 + cell.room) + gap;
  }
  const double room = canvas.visible().width() - 2 * margin;
  const double size = std::clamp(std::floor(room / characters / character_shape), 10.0, 13.0);
  const double character = character_shape * size;

  double x = margin;
  for (Cell& cell : row) {
    const double value_x = x + character * static_cast<double>(cell.name.size() + 1);
    canvas.text(std::move(cell.name), {x, y}, anchor::left, {Font::mono, size, palette::text_dim});
    canvas.text(std::move(cell.value), {value_x, y}, anchor::left, {Font::mono, size});
    x = value_x + character * (static_cast<double>(cell.room) + gap);
  }
}

}  // namespace jumplab
