#include "files/reports/feel_text.h"

#include <fmt/format.h>

#include <cmath>

#include "files/text/json.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "physics/base/plural.h"

namespace jumplab {
namespace {

struct TargetUnit {
  std::string_view suffix;
  double size = 1;
};

std::vector<TargetUnit> units_of(Quantity quantity, const WorldTuning& world) {
  if (quantity == Quantity::length) return {{"px"}, {"tiles", world.tile}, {"tile", world.tile}};
  const double tick = 1.0 / world.tick_rate;
  return {{"ticks", tick}, {"tick", tick}, {"ms", 0.001}, {"s"}};
}

}  // namespace

FigureText figure_text(Figure figure, std::optional<double> value, const WorldTuning& world) {
  if (!value) return {std::string(info_of(figure).without_value), ""};
  const Quantity quantity = info_of(figure).quantity;
  if (quantity == Quantity::yes_or_no) return {*value != 0 ? "yes" : "no", ""};
  if (quantity == Quantity::length) {
    return {fmt::format("{:.2f} px", *value + 0.0),
            fmt::format("{:.2f} tiles", *value / world.tile + 0.0)};
  }
  const double seconds = quantity == Quantity::time ? *value : *value / world.tick_rate;
  return {fmt::format("{:.3f} s", seconds),
          counted(std::llrint(seconds * world.tick_rate), "tick")};
}

std::string figures_table(const Figures& found, const WorldTuning& world) {
  std::string table = fmt::format("In tiles of {} px, at {} ticks a second\n",
                                  exact_text(world.tile), world.tick_rate);
  std::optional<View> view;
  for (const FigureInfo& info : figures) {
    if (info.view != view) table += info.view == View::side ? "\nSide view\n" : "\nTop view\n";
    view = info.view;
    const FigureText text = figure_text(info.figure, found[info.figure], world);
    table += fmt::format("  {:<15}{:>11} {:>13}\n", info.label, text.absolute, text.relative);
  }
  return table;
}

std::string figures_json(const Figures& found, const WorldTuning& world) {
  JsonOutput json{{"tile", json_number(world.tile)}, {"tick_rate", world.tick_rate}};
  for (const FigureInfo& info : figures) {
    const std::optional<double> value = found[info.figure];
    json[std::string(info.key)] = value ? json_number(*value) : nullptr;
    if (info.quantity == Quantity::yes_or_no) json[std::string(info.key)] = value == 1;
  }
  return json_text(json);
}

std::string miss_text(const Miss& miss, const WorldTuning& world) {
  const auto shown = [&](double value) {
    const FigureText text = figure_text(miss.figure, value, world);
    return fmt::format("{} ({})", text.absolute, text.relative);
  };
  return fmt::format("{} cannot be {}; {}", info_of(miss.figure).key, shown(miss.wanted),
                     miss.nearest ? "the nearest is " + shown(*miss.nearest)
                                  : "with this tuning the movement never ends");
}

double parse_target(Figure figure, std::string_view text, const WorldTuning& world,
                    double bare_length, const Place& place) {
  const Quantity quantity = info_of(figure).quantity;
  const bool is_length = quantity == Quantity::length;
  text = unquoted(text);
  double size = is_length ? bare_length : 1;
  for (const TargetUnit& unit : units_of(quantity, world)) {
    const std::size_t number_end = text.find_last_of("0123456789., ") + 1;
    if (!same_word(text.substr(number_end), unit.suffix)) continue;
    text = trimmed(text.substr(0, text.size() - unit.suffix.size()));
    size = unit.size;
    break;
  }
  const double most = is_length ? 1'000'000 : 60;
  const double least =
      figure == Figure::jump_height ? 0.01 : 0;  // No constants give a rise of none.
  return size * parse_number(text, {least, std::floor(most / size)}, place);
}

}  // namespace jumplab
