#include "analysis/calibration/unknowns.h"
#include "physics/geometry/geometry.h"

#include <algorithm>

namespace jumplab {
namespace {

std::vector<double> smooth_candidates(const Parameter& parameter, Range slider, double now) {
  // These show only in the tick on which something begins, so each has a narrow range that fits.
  const bool is_threshold = parameter.name() == "width" || parameter.name() == "height" ||
                            parameter.key == "jump.apex_speed" ||
                            parameter.key == "jump.release_cap";
  const int steps = is_threshold ? 80 : 10;
  std::vector<double> numbers{std::get<double>(parameter.initial), 2 * slider.max};
  for (int step = 0; step <= steps; ++step) {
    numbers.push_back(blend(slider.min, slider.max, 1.0 * step / steps));
  }
  for (const double factor : {0.5, 0.8, 0.93, 0.98, 0.994, 1.006, 1.02, 1.07, 1.25, 2.0}) {
    numbers.push_back(now * factor);
  }
  if (can_be_unlimited(parameter)) numbers.push_back(parameter.allowed().max);
  return numbers;
}

std::vector<double> whole_tick_candidates(Range slider, int tick_rate) {
  std::vector<double> numbers;
  for (Ticks ticks = 0; ticks <= to_ticks(slider.max, tick_rate); ++ticks) {
    numbers.push_back(1.0 * ticks / tick_rate);
  }
  return numbers;
}

}  // namespace

std::vector<const Parameter*> unknowns_in(View view, const Tuning& tuning) {
  std::vector<const Parameter*> unknowns;
  for (const Parameter& parameter : parameters()) {
    const bool is_given = parameter.unit == Unit::hertz || parameter.unit == Unit::tile_size ||
                          parameter.group() == "ball" || parameter.key == "hop.height" ||
                          std::holds_alternative<Curve>(parameter.initial);
    if (!is_given && parameter.applies(tuning, view)) unknowns.push_back(&parameter);
  }
  return unknowns;
}

bool is_smooth(const Parameter& parameter) {
  return std::holds_alternative<double>(parameter.initial) && parameter.unit != Unit::seconds;
}

bool can_be_unlimited(const Parameter& parameter) {
  return parameter.unit == Unit::acceleration || parameter.key == "jump.max_fall";
}

std::vector<Value> candidates_for(const Parameter& parameter, const Tuning& tuning) {
  const Value now = parameter.get(tuning);
  const Range slider = parameter.slider_for(tuning);
  std::vector<Value> values;
  values.reserve(parameter.choices.size());
  if (std::holds_alternative<bool>(now)) return {false, true};
  for (std::size_t index = 0; index < parameter.choices.size(); ++index) {
    values.emplace_back(Choice{index});
  }
  if (std::holds_alternative<int>(now)) {
    for (int count = static_cast<int>(slider.min); count <= slider.max; ++count) {
      values.emplace_back(count);
    }
  }
  if (!std::holds_alternative<double>(now)) return values;

  std::vector<double> numbers = is_smooth(parameter)
                                    ? smooth_candidates(parameter, slider, std::get<double>(now))
                                    : whole_tick_candidates(slider, tuning.world.tick_rate);
  std::erase_if(numbers, [&](double number) { return !parameter.allowed().contains(number); });
  std::ranges::sort(numbers);
  return {numbers.begin(), std::unique(numbers.begin(), numbers.end())};
}

}  // namespace jumplab
