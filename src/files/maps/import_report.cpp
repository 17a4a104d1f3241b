#include "files/maps/import_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "physics/base/plural.h"

namespace jumplab {
namespace {

std::string lines_up_to_limit(const std::vector<std::string>& lines) {
  constexpr std::size_t most_lines = 200;
  std::string text;
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    text += "\n  " + escaped_line(lines[index]);
  }
  return lines.size() > most_lines
             ? text + fmt::format("\n  and {} more", lines.size() - most_lines)
             : text;
}

std::string line(std::string_view heading, std::string_view text) {
  return fmt::format("{:<11} {}", heading, text);
}

}  // namespace

std::map<std::size_t, Amount> amounts_in(const Map& map, const Import& import) {
  std::map<std::size_t, Amount> amounts;
  for (const Import::Source& source : import.sources) {
    for (const auto& [part, amount] : map.levels[source.level].amounts) {
      amounts[part].cells += amount.cells;
      amounts[part].objects += amount.objects;
    }
  }
  return amounts;
}

std::string amount_text(const Amount& amount) {
  if (amount.cells > 0) return counted(amount.cells, "cell");
  return amount.objects > 0 ? counted(amount.objects, "object") : "an image";
}

std::string import_report(const Map& map, const Reading& reading, const Import& import) {
  const Level& level = import.level;
  const std::string_view view = view_names.at(static_cast<std::size_t>(level.view));
  std::vector<std::string> taken{line(fmt::format("{} view", view), reading.view.reason)};
  std::vector<std::string> skipped;
  for (const auto& [part, amount] : amounts_in(map, import)) {
    const auto& [role, strength, reason] = reading.parts[part];
    (role ? taken : skipped)
        .push_back(line(role ? role_name(role) : "skipped",
                        fmt::format("{} ({}){}{}", map.parts[part].label(), amount_text(amount),
                                    reason.empty() ? "" : ": ", reason)));
  }
  std::vector<std::string> notes;
  notes.reserve(import.notes.size() + 1);
  for (const std::string& note : import.notes) notes.push_back(line("note", note));
  if (map.levels.size() > 1) {
    std::vector<std::string_view> names;
    names.reserve(map.levels.size());
    for (const MapLevel& listed : map.levels) names.emplace_back(listed.name);
    notes.push_back(line("levels", fmt::to_string(fmt::join(names, ", "))));
  }
  return fmt::format("{}: {} view, {} by {} px in tiles of {}; {}{}{}{}", escaped_line(level.name),
                     view, level.size.x, level.size.y, level.tile,
                     counted(std::ssize(level.solids), "solid"), lines_up_to_limit(taken),
                     lines_up_to_limit(skipped), lines_up_to_limit(notes));
}

std::string summary_of_notes(const std::vector<std::string>& notes,
                             const std::vector<std::string>& known) {
  const std::set<std::string> old(known.begin(), known.end());
  std::string summary;
  int count = 0;
  for (const std::string& note : notes) {
    if (!old.contains(note) && ++count <= 2) {
      summary.append(summary.empty() ? "" : "; ").append(note);
    }
  }
  return count > 2 ? summary + fmt::format("; and {} more", count - 2) : summary;
}

}  // namespace jumplab
