#include "files/kit/tuning_fields.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/export/code_words.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

struct Declaration {
  std::string type;
  std::string value;
};

std::vector<Parameter> players_parameters() {
  std::vector<Parameter> all(parameters().begin(), parameters().end());
  std::erase_if(all, [](const Parameter& parameter) { return parameter.group() == "ball"; });
  return all;
}

std::string choices_text(const Parameter& parameter, Naming naming) {
  std::vector<std::string> names(parameter.choices.size());
  std::ranges::transform(parameter.choices, names.begin(),
                         [&](std::string_view choice) { return constant_name(choice, naming); });
  return fmt::to_string(fmt::join(names, ", "));
}

std::string points_text(const Curve& curve, fmt::format_string<std::string, std::string> form) {
  std::vector<std::string> points(curve.points.size());
  std::ranges::transform(curve.points, points.begin(), [&](const CurvePoint& point) {
    return fmt::format(form, real_literal(point.time), real_literal(point.strength));
  });
  return fmt::to_string(fmt::join(points, ", "));
}

Declaration gdscript_declaration(const Parameter& parameter) {
  return std::visit(
      Overloaded{[](double number) {
                   return Declaration{"float", real_literal(number)};
                 },
                 [](int count) {
                   return Declaration{"int", fmt::to_string(count)};
                 },
                 [](bool on) {
                   return Declaration{"bool", fmt::to_string(on)};
                 },
                 [&](Choice choice) {
                   return Declaration{"int", constant_name(parameter.key, Naming::pascal) + "." +
                                                 constant_name(parameter.choices[choice.index],
                                                               Naming::screaming)};
                 },
                 [](const Curve& curve) {
                   return Declaration{"Array", "[" + points_text(curve, "[{}, {}]") + "]"};
                 }},
      parameter.initial);
}

Declaration csharp_declaration(const Parameter& parameter) {
  return std::visit(
      Overloaded{[](double number) {
                   return Declaration{"double", real_literal(number)};
                 },
                 [](int count) {
                   return Declaration{"int", fmt::to_string(count)};
                 },
                 [](bool on) {
                   return Declaration{"bool", fmt::to_string(on)};
                 },
                 [&](Choice choice) {
                   const std::string type = constant_name(parameter.key, Naming::pascal) + "Choice";
                   return Declaration{
                       type,
                       type + "." + constant_name(parameter.choices[choice.index], Naming::pascal)};
                 },
                 [](const Curve& curve) {
                   return Declaration{"Vec[]", "{ " + points_text(curve, "new Vec({}, {})") + " }"};
                 }},
      parameter.initial);
}

}  // namespace

std::string gdscript_tuning_fields() {
  std::string enums;
  std::string choices;
  std::string in_pixels;
  std::string limits;
  std::string fields;
  for (const Parameter& parameter : players_parameters()) {
    if (!parameter.choices.empty()) {
      enums += fmt::format("enum {} {{ {} }}\n", constant_name(parameter.key, Naming::pascal),
                           choices_text(parameter, Naming::screaming));
      choices += fmt::format("\t\"{}\": [\"{}\"],\n", parameter.key,
                             fmt::join(parameter.choices, "\", \""));
    }
    if (scales_with_tile(parameter.unit)) in_pixels += fmt::format("\t\"{}\",\n", parameter.key);
    if (std::holds_alternative<double>(parameter.initial)) {
      limits +=
          fmt::format("\t\"{}\": {},\n", parameter.key, real_literal(parameter.allowed().max));
    }
    const auto [type, value] = gdscript_declaration(parameter);
    fields += fmt::format("var {}: {} = {}{}\n", constant_name(parameter.key, Naming::snake), type,
                          value, unit_comment(parameter, "#"));
  }
  fields.pop_back();
  return fmt::format(
      "{}\nconst CHOICES := {{\n{}}}\n\n# These grow with the tile size.\nconst IN_PIXELS := "
      "[\n{}]\n\n"
      "# A zone cannot scale a value past these.\nconst LIMITS := {{\n{}}}\n\n{}",
      enums, choices, in_pixels, limits, fields);
}

std::string csharp_tuning_fields() {
  std::vector<std::string> lines;
  for (const Parameter& parameter : players_parameters()) {
    const auto [type, value] = csharp_declaration(parameter);
    if (!parameter.choices.empty()) {
      lines.push_back(
          fmt::format("public enum {} {{ {} }}", type, choices_text(parameter, Naming::pascal)));
    }
    const std::string limit = std::holds_alternative<double>(parameter.initial)
                                  ? ", Limit = " + real_literal(parameter.allowed().max)
                                  : "";
    lines.push_back(fmt::format("[Key(\"{}\"{}{})] public {} {} = {};{}", parameter.key,
                                scales_with_tile(parameter.unit) ? ", InPixels = true" : "", limit,
                                type, constant_name(parameter.key, Naming::pascal), value,
                                unit_comment(parameter, "//")));
  }
  return fmt::to_string(fmt::join(lines, "\n        "));
}

}  // namespace jumplab
