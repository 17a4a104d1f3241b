#include <fmt/format.h>

#include "cli/command_line.h"
#include "files/formats/tuning_file.h"

namespace jumplab {
namespace {

std::string catalogue_text(std::string_view title, const std::vector<CatalogueEntry>& entries) {
  std::string text = fmt::format("{}\n", title);
  for (const CatalogueEntry& entry : entries) {
    text += fmt::format("  {:<16} {}\n", entry.name, entry.description);
  }
  return text;
}

std::string keys_text() {
  const auto row = [](std::string_view key, std::string_view unit, std::string_view range,
                      std::string_view initial) {
    return fmt::format("  {:<27} {:<6} {:<27} {}\n", key, unit, range, initial);
  };
  std::string text = "Tuning keys\n" + row("KEY", "UNIT", "RANGE", "DEFAULT");
  for (const Parameter& parameter : parameters()) {
    const std::string_view unit = symbol(parameter.unit);
    text += row(parameter.key, unit.empty() ? "-" : unit, allowed_text(parameter),
                value_text(parameter, parameter.initial));
  }
  return text;
}

}  // namespace

ExitStatus list_command(const Arguments& /*arguments*/, const Console& console) {
  console.print(fmt::format("{}\n{}\n{}", catalogue_text("Levels", built_in_levels()),
                            catalogue_text("Presets", built_in_presets()), keys_text()));
  return ExitStatus::fine;
}

}  // namespace jumplab
