#include "files/reports/margins_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/reports/feel_text.h"
#include "files/text/json.h"
#include "files/text/words.h"

namespace jumplab {

std::string margins_text(const MarginsReport& report) {
  constexpr std::string_view row = "{:<15} {:>10} {:>10} {:>10}  {}\n";
  std::string text =
      escaped_line(fmt::format("With {}, no room breaks while one figure moves within its range.",
                               report.tuning)) +
      "\n\n" + fmt::format(row, "figure", "now", "least", "most", "what breaks beyond it");
  for (const Margin& margin : report.margins) {
    const Figure figure = std::get<Figure>(margin.dial.what);
    const auto shown = [&](double value) {
      return figure_text(figure, value, report.world).absolute;
    };
    std::vector<std::string> rooms;
    if (margin.least) rooms.push_back(report.name_of(margin.least->room) + " below");
    if (margin.most) rooms.push_back(report.name_of(margin.most->room) + " above");
    const std::string line = fmt::format(row, info_of(figure).label, shown(margin.value),
                                         margin.least ? shown(margin.least->value) : "-",
                                         margin.most ? shown(margin.most->value) : "-",
                                         escaped_line(fmt::to_string(fmt::join(rooms, ", "))));
    text += line.substr(0, line.find_last_not_of(" \n") + 1) + "\n";
  }
  if (report.left_out.empty()) return text;
  return text + "\n" +
         escaped_line(fmt::format(
             "These were left out, since a short look does not find them ok as it is: {}.",
             fmt::join(texts_of(report.left_out, report.name_of), ", "))) +
         "\n";
}

std::string margins_json(const MarginsReport& report) {
  JsonOutput margins = JsonOutput::array();
  for (const Margin& margin : report.margins) {
    JsonOutput entry{{"figure", info_of(std::get<Figure>(margin.dial.what)).key},
                     {"value", json_number(margin.value)}};
    for (const auto& [key, end] :
         {std::pair<std::string, const std::optional<Margin::End>&>{"least", margin.least},
          {"most", margin.most}}) {
      entry[key] = end ? json_number(end->value) : nullptr;
      entry[key + "_room"] = end ? JsonOutput(report.name_of(end->room)) : nullptr;
      entry[key + "_breaks_at"] = end ? json_number(end->beyond) : nullptr;
    }
    margins.push_back(std::move(entry));
  }
  return json_text({{"tuning", report.tuning},
                    {"margins", std::move(margins)},
                    {"left_out", texts_of(report.left_out, report.name_of)}});
}

}  // namespace jumplab
