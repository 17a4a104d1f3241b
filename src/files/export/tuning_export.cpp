#include "files/export/tuning_export.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/feel/fit.h"
#include "files/formats/tuning_json.h"
#include "files/text/json.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// How a language writes constants. `declaration` takes a type, a name and a value.
struct Dialect {
  std::string_view comment;
  std::string_view opening;
  std::string_view closing;
  std::string_view indent;
  Naming naming{};
  std::string_view declaration;
  std::array<std::string_view, std::variant_size_v<Value>> types;  // In the order of Value.
  std::string_view real_suffix;
  std::array<std::string_view, 2> booleans{"false", "true"};
  std::string_view point;
  std::string_view list;
};

const Dialect& dialect_of(Language language) {
  static constexpr Dialect cpp{.comment = "//",
                               .opening =
                                   "#pragma once\n\nnamespace tuning {\n\n"
                                   "struct CurvePoint {\n  double time;\n  double strength;\n};\n",
                               .closing = "\n}  // namespace tuning\n",
                               .naming = Naming::snake,
                               .declaration = "constexpr {0} {1} = {2};",
                               .types = {"double", "int", "bool", "const char*", "CurvePoint"},
                               .point = "{{{}, {}}}",
                               .list = "{{{}}}"};
  static constexpr Dialect python{
      .comment = "#",
      .naming = Naming::screaming,
      .declaration = "{1}: {0} = {2}",
      .types = {"float", "int", "bool", "str", "list[tuple[float, float]]"},
      .booleans = {"False", "True"},
      .point = "({}, {})",
      .list = "[{}]"};
  static constexpr Dialect gdscript{.comment = "#",
                                    .naming = Naming::screaming,
                                    .declaration = "const {1}: {0} = {2}",
                                    .types = {"float", "int", "bool", "String", "Array"},
                                    .point = "Vector2({}, {})",
                                    .list = "[{}]"};
  static constexpr Dialect csharp{.comment = "//",
                                  .opening = "public static class Tuning\n{",
                                  .closing = "}\n",
                                  .indent = "    ",
                                  .naming = Naming::pascal,
                                  .declaration = "public {0} {1} = {2};",
                                  .types = {"const float", "const int", "const bool",
                                            "const string", "static readonly float[,]"},
                                  .real_suffix = "f",
                                  .point = "{{ {}, {} }}",
                                  .list = "{{ {} }}"};
  if (language == Language::cpp) return cpp;
  if (language == Language::python) return python;
  return language == Language::gdscript ? gdscript : csharp;
}

std::string constant_value(const Parameter& parameter, const Value& value, const Dialect& dialect) {
  const auto real = [&](double number) { return real_literal(number).append(dialect.real_suffix); };
  const auto point_text = [&](const CurvePoint& point) {
    return fmt::format(fmt::runtime(dialect.point), real(point.time), real(point.strength));
  };
  const auto points = [&](const Curve& curve) {
    const std::vector<std::string> items = texts_of(curve.points, point_text);
    return fmt::format(fmt::runtime(dialect.list), fmt::to_string(fmt::join(items, ", ")));
  };
  return std::visit(
      Overloaded{real, points,
                 [&](bool on) { return std::string(dialect.booleans.at(on ? 1 : 0)); },
                 [&](int) { return value_text(parameter, value); },
                 [&](Choice) { return value_text(parameter, value); }},
      value);
}

std::string export_heading(const Tuning& tuning, std::string_view marker) {
  return fmt::format(
      "{} A Jump Lab tuning, for tiles of {} px. Speeds have no sign; y grows downward.\n", marker,
      exact_text(tuning.world.tile));
}

// Constants alone do not make a jump, so the code also says how a tick uses them.
std::string update_rule(const Tuning& tuning, const Dialect& dialect) {
  const auto name = [&](std::string_view key) { return constant_name(key, dialect.naming); };
  const std::string usual_loop = fmt::format("vy += {} * dt; on a jump, vy = -{}; y += vy * dt",
                                             name("jump.gravity"), name("jump.speed_euler"));
  std::vector<std::string> lines{"These values are for the usual tick of an engine:",
                                 "  " + usual_loop};
  if (tuning.world.integrator == Integrator::exact) {
    lines = {"These values are for this tick:",
             fmt::format(
                 "  on a jump, vy = -{}; before = vy; vy += {} * dt; y += (before + vy) / 2 * dt",
                 name("jump.speed"), name("jump.gravity")),
             "The usual tick of an engine jumps higher with them. It gets the tuned height so:",
             "  " + usual_loop};
  }
  std::string code = "\n";
  for (const std::string& line : lines) {
    code += fmt::format("{}{} {}\n", dialect.indent, dialect.comment, line);
  }
  const Parameter& speed = *find_parameter("jump.speed");
  return code.append(dialect.indent) +
         fmt::format(fmt::runtime(dialect.declaration), dialect.types.front(),
                     name("jump.speed_euler"),
                     constant_value(speed, jump_speed_under_euler(tuning), dialect)) +
         unit_comment(speed, dialect.comment) + "\n";
}

std::string as_code(const Tuning& tuning, Language language) {
  const Dialect& dialect = dialect_of(language);
  std::string code = export_heading(tuning, dialect.comment).append(dialect.opening) +
                     update_rule(tuning, dialect);
  for (const ParameterGroup& group : parameter_groups()) {
    code += fmt::format("\n{}{} {}\n", dialect.indent, dialect.comment, group.label);
    for (const Parameter& parameter : parameters()) {
      if (parameter.group() != group.name) continue;
      const Value value = parameter.get(tuning);
      std::string name = constant_name(parameter.key, dialect.naming);
      if (language == Language::cpp && std::holds_alternative<Curve>(value)) name += "[]";
      code.append(dialect.indent)
          .append(fmt::format(fmt::runtime(dialect.declaration), dialect.types.at(value.index()),
                              name, constant_value(parameter, value, dialect)))
          .append(unit_comment(parameter, dialect.comment))
          .append("\n");
    }
  }
  return code.append(dialect.closing);
}

std::string as_toml(const Tuning& tuning) {
  for (const Parameter& parameter : parameters()) {
    if (!scales_with_tile(parameter.unit)) continue;
    checked_number(std::get<double>(parameter.get(tuning)), parameter.allowed(),
                   {fmt::format("at tile size {}", exact_text(tuning.world.tile)), 0,
                    std::string(parameter.key)});
  }
  return export_heading(tuning, "#") + write_tuning({tuning}, [](const Parameter& parameter) {
           return unit_comment(parameter, "#");
         });
}

}  // namespace

std::string constant_name(std::string_view key, Naming naming) {
  std::string name;
  bool starts_word = true;
  for (const char letter : key) {
    const bool parts_words = letter == '.' || letter == '_';
    const bool capital = naming == Naming::screaming || (naming == Naming::pascal && starts_word);
    if (!parts_words) name += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
    if (parts_words && naming != Naming::pascal) name += '_';
    starts_word = parts_words;
  }
  return name;
}

std::string real_literal(double number) {
  const std::string text = exact_text(number);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string unit_comment(const Parameter& parameter, std::string_view marker) {
  std::string unit(symbol(parameter.unit));
  if (parameter.unit == Unit::acceleration || parameter.unit == Unit::force) unit = "px/s^2";
  if (parameter.unit == Unit::factor) unit = "factor";
  if (parameter.unit == Unit::share) unit = "share, 0 to 1";
  if (std::holds_alternative<Curve>(parameter.initial)) unit = "points of s, strength";
  return unit.empty() ? "" : fmt::format("  {} {}", marker, unit);
}

std::string export_tuning(const Tuning& tuning, Language language, double tile) {
  const Tuning converted = tuning.for_tile(tile);
  if (language == Language::toml) return as_toml(converted);
  return language == Language::json ? json_text(tuning_json(converted))
                                    : as_code(converted, language);
}

}  // namespace jumplab
