#include "files/toml/value_reader.h"

#include <fmt/format.h>

#include "files/text/numbers.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

Curve read_curve_points(const TomlValue& source) {
  const auto items = source.list("a list of points, as in [[0, 0], [0.5, 1]]");
  if (items.empty() || items.size() > Curve::max_points) {
    source.fail(fmt::format("must have 1 to {} points, not {}", Curve::max_points, items.size()));
  }
  Curve curve;
  for (const TomlValue& item : items) {
    const auto pair = item.tuple(2, "[seconds, strength]");
    const CurvePoint point{pair[0].number({0, Curve::max_time}),
                           pair[1].number({0, Curve::max_strength})};
    if (!curve.points.empty() && point.time < curve.points.back().time) {
      item.fail(fmt::format("points must be in order of time, but {} follows {}",
                            exact_text(point.time), exact_text(curve.points.back().time)));
    }
    curve.points.push_back(point);
  }
  return curve;
}

Curve read_curve(const TomlValue& source) {
  if (!source.is_text()) return read_curve_points(source);
  const Place place = source.place();
  const toml::table table = parse_toml("curve = " + std::string(unquoted(source.text())), place);
  return read_curve_points(TomlValue(*table.get("curve"), place, place.key));
}

}  // namespace

Value read_value(const Parameter& parameter, const TomlValue& source) {
  return std::visit(
      Overloaded{[&](double) -> Value { return source.number(parameter.allowed()); },
                 [&](int) -> Value { return source.whole(parameter.allowed()); },
                 [&](bool) -> Value { return source.boolean(); },
                 [&](Choice) -> Value { return Choice{source.one_of(parameter.choices)}; },
                 [&](const Curve&) -> Value { return read_curve(source); }},
      parameter.initial);
}

}  // namespace jumplab
