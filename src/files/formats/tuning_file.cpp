#include "files/formats/tuning_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/text/numbers.h"
#include "files/toml/fields.h"
#include "files/toml/reader.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

std::string curve_text(const Curve& curve) {
  const auto point_text = [](const CurvePoint& point) {
    return fmt::format("[{}, {}]", exact_text(point.time), exact_text(point.strength));
  };
  return fmt::format("[{}]", fmt::join(texts_of(curve.points, point_text), ", "));
}

constexpr std::array<std::string_view, 3> header_keys{"format", "base", "description"};

std::vector<Setting> read_settings(const TomlTable& root, int tick_rate) {
  if (const TomlValue* world = root.find("world"); world != nullptr && world->is_table()) {
    const TomlTable table(*world);
    const TomlValue* const rate = table.find("tick_rate");
    if (rate != nullptr) {
      tick_rate = std::get<int>(read_value(*find_parameter("world.tick_rate"), *rate));
    }
  }
  const auto groups = texts_of<std::string_view>(parameter_groups(), &ParameterGroup::name);
  std::vector<Setting> settings;
  for (const TomlValue& member : root.members()) {
    if (find_word(member.key(), header_keys)) continue;
    if (find_word(member.key(), groups)) {
      for (const TomlValue& value : member.members()) {
        settings.push_back(read_setting(parse_key(value.key(), value.place()), value, tick_rate));
      }
    } else if (member.is_table()) {
      member.fail("unknown group; " + suggestion(member.key(), groups));
    } else if (root.find("spawn") != nullptr) {
      member.fail("this is a level file, where a tuning was expected");
    } else if (find_parameter(member.key()) != nullptr) {
      member.fail("write this key without quotes, or under its [group]");
    } else {
      std::vector<std::string_view> keys(header_keys.begin(), header_keys.end());
      for (const Parameter& parameter : parameters()) keys.push_back(parameter.key);
      member.fail("unknown key; " + suggestion(member.key(), keys));
    }
  }
  // These need the tick rate.
  std::stable_partition(settings.begin(), settings.end(), std::not_fn(&Setting::per_frame));
  return settings;
}

}  // namespace

const Parameter& parse_key(std::string_view key, const Place& place) {
  if (const Parameter* parameter = find_parameter(lowered(key))) return *parameter;
  const auto keys = texts_of<std::string_view>(parameters(), &Parameter::key);
  throw InputError(place.with_key(key), "unknown tuning key; " + suggestion(key, keys));
}

Setting parse_value(const Parameter& parameter, std::string_view text, const Place& place,
                    int tick_rate) {
  const toml::value<std::string> node{std::string(text)};
  const Place origin = place.with_key(parameter.key);
  return read_setting(parameter, TomlValue(node, origin, origin.key), tick_rate);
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
  return parse_value(parameter, value, place);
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

std::string value_text(const Setting& setting) {
  std::string text = value_text(*setting.parameter, setting.value);
  if (!setting.per_frame) return text;
  return fmt::format("\"{} {}\"", text, symbol_per_frame(setting.parameter->unit));
}

std::string allowed_text(const Parameter& parameter) {
  return std::visit(
      Overloaded{[](bool) { return std::string("true, false"); },
                 [&](Choice) { return fmt::format("{}", fmt::join(parameter.choices, ", ")); },
                 [](const Curve&) { return std::string("[seconds, strength] points"); },
                 [&](auto) { return range_text(parameter.allowed()); }},
      parameter.initial);
}

TuningFile read_tuning(std::string text, const std::string& source,
                       const PresetFinder& find_preset) {
  const Place origin{source};
  const toml::table document =
      is_json_object(text) ? table_from_json(text, origin) : parse_toml(std::move(text), origin);
  const TomlTable root(TomlValue(document, origin, ""));
  root.check_format(tuning_format);

  TuningFile file;
  if (const TomlValue* description = root.find("description")) {
    file.description = description->text();
  }
  if (const TomlValue* base = root.find("base")) {
    file.base = base->text();
    file.tuning = find_preset(file.base, base->place());
  }
  const std::vector<Setting> settings = read_settings(root, file.tuning.world.tick_rate);

  // What the file leaves out is converted to the file's own tile size first.
  Tuning stated = file.tuning;
  for (const Setting& setting : settings) setting.apply_to(stated);
  file.tuning = file.tuning.for_tile(stated.world.tile);
  for (const Setting& setting : settings) setting.apply_to(file.tuning);
  return file;
}

std::string write_tuning(const TuningFile& file,
                         const std::function<std::string(const Parameter&)>& line_end) {
  std::string text = fmt::format("format = {}\n", tuning_format);
  if (!file.base.empty()) text += fmt::format("base = {}\n", toml_string(file.base));
  if (!file.description.empty()) {
    text += fmt::format("description = {}\n", toml_string(file.description));
  }
  std::string_view group;
  for (const Parameter& parameter : parameters()) {
    if (parameter.group() != group) {
      group = parameter.group();
      text += fmt::format("\n[{}]\n", group);
    }
    text += fmt::format("{} = {}{}\n", parameter.name(),
                        value_text(parameter, parameter.get(file.tuning)),
                        line_end ? line_end(parameter) : "");
  }
  return text;
}

}  // namespace jumplab
