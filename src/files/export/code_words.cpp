#include "files/export/code_words.h"

#include <fmt/format.h>

#include "files/text/numbers.h"

namespace jumplab {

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

}  // namespace jumplab
