#include "support/any_tuning.h"

#include <fmt/format.h>

#include <cmath>

#include "files/formats/tuning_file.h"
#include "files/storage/library.h"
#include "physics/base/overloaded.h"
#include "support/draw.h"

namespace jumplab {
namespace {

using draw::between;
using draw::chance;

std::size_t any_index(std::size_t size) {
  return static_cast<std::size_t>(draw::below(static_cast<int>(size)));
}

// Its time is that since the point before.
CurvePoint any_curve_step() {
  return {chance(0.7) ? between(0, 0.4) : 0, chance(0.7) ? between(0, 1.5) : 0};
}

Curve any_curve() {
  Curve curve{{draw::part(any_curve_step)}};
  for (const CurvePoint& step : draw::list(4, any_curve_step)) {
    curve.points.push_back({curve.points.back().time + step.time, step.strength});
  }
  return curve;
}

double any_number(const Parameter& parameter) {
  // A body larger than the level has no free place to be in.
  if (parameter.unit == Unit::tile_size) return between(32, 64);
  if (parameter.name() == "width" || parameter.name() == "height") return between(4, 48);
  if (chance(0.1)) return chance(0.5) ? parameter.allowed().max : parameter.allowed().min;
  return between(parameter.slider.min, parameter.slider.max);
}

Tuning make_tuning() {
  Tuning tuning;
  const double share_changed = between(0, 1);
  for (const Parameter& parameter : parameters()) {
    if (const auto value = draw::maybe(share_changed, any_value, &parameter)) {
      parameter.set(tuning, *value);
    }
  }
  return tuning;
}

Tuning make_tuning_near_a_preset() {
  const auto names = built_in_names(AssetKind::preset);
  Tuning tuning = find_preset(names.at(any_index(names.size())), {});
  for (double* value : {&tuning.jump.gravity, &tuning.jump.speed, &tuning.run.speed,
                        &tuning.walk.speed, &tuning.hop.time}) {
    *value *= 1 + between(-0.15, 0.15);
  }
  return tuning;
}

}  // namespace

Tuning any_tuning() {
  return draw::shown("tuning", changes_from_default, make_tuning);
}

Tuning any_tuning_near_a_preset() {
  return draw::shown("tuning", changes_from_default, make_tuning_near_a_preset);
}

Value any_value(const Parameter* parameter) {
  return std::visit(
      Overloaded{
          [&](double) -> Value { return any_number(*parameter); },
          [&](int) -> Value { return static_cast<int>(std::lround(any_number(*parameter))); },
          [&](bool) -> Value { return chance(0.5); },
          [&](Choice) -> Value { return Choice{any_index(parameter->choices.size())}; },
          [&](const Curve&) -> Value { return any_curve(); }},
      parameter->initial);
}

Setting any_setting() {
  const Parameter* const parameter = &parameters()[any_index(parameters().size())];
  return {parameter, any_value(parameter)};
}

std::string changes_from_default(const Tuning& tuning) {
  std::string lines;
  for (const Parameter& parameter : parameters()) {
    const Value value = parameter.get(tuning);
    if (value == parameter.initial) continue;
    lines += fmt::format("set {} {}\n", parameter.key, value_text(parameter, value));
  }
  return lines.empty() ? "# the default\n" : lines;
}

}  // namespace jumplab
