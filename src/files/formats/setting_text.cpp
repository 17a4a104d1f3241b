#include "files/formats/setting_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/text/numbers.h"
#include "files/toml/reader.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

std::string curve_text(const Curve& curve) {
  std::vector<std::string> points;
  points.reserve(curve.points.size());
  for (const CurvePoint& point : curve.points) {
    points.push_back(fmt::format("[{}, {}]", exact_text(point.time), exact_text(point.strength)));
  }
  return fmt::format("[{}]", fmt::join(points, ", "));
}

}  // namespace

const Parameter& parse_key(std::string_view key, const Place& place) {
  if (const Parameter* parameter = find_parameter(lowered(key))) return *parameter;
  std::vector<std::string_view> keys;
  for (const Parameter& parameter : parameters()) keys.push_back(parameter.key);
  throw InputError(place.with_key(key), "unknown tuning key; " + suggestion(key, keys));
}

Value parse_value(const Parameter& parameter, std::string_view text, const Place& place) {
  const toml::value<std::string> node{std::string(text)};
  const Place origin = place.with_key(parameter.key);
  return read_value(parameter, TomlValue(node, origin, origin.key));
}

Setting parse_setting(std::string_view text, const Place& place) {
  text = trimmed(text);
  const std::string_view key = text.substr(0, text.find_first_of("= \t"));
  std::string_view value = trimmed(text.substr(key.size()));
  if (value.starts_with('=')) value = trimmed(value.substr(1));
  if (key.empty()) throw InputError(place, "needs a key and a value, as in jump.gravity=1500");

  const Parameter& parameter = parse_key(key, place);
  if (value.empty()) {
    throw InputError(place.with_key(key), fmt::format("needs a value, as in {}={}", parameter.key,
                                                      value_text(parameter, parameter.initial)));
  }
  return {&parameter, parse_value(parameter, value, place)};
}

std::string value_text(const Parameter& parameter, const Value& value) {
  return std::visit(
      Overloaded{[](double number) { return exact_text(number); },
                 [](int number) { return std::to_string(number); },
                 [](bool on) { return std::string(on ? "true" : "false"); },
                 [&](Choice choice) { return in_quotes(parameter.choices[choice.index]); },
                 [](const Curve& curve) { return curve_text(curve); }},
      value);
}

std::string allowed_text(const Parameter& parameter) {
  return std::visit(
      Overloaded{[](bool) { return std::string("true, false"); },
                 [&](Choice) { return fmt::format("{}", fmt::join(parameter.choices, ", ")); },
                 [](const Curve&) { return std::string("[seconds, strength] points"); },
                 [&](auto) { return range_text(parameter.allowed()); }},
      parameter.initial);
}

}  // namespace jumplab
