#include "files/reports/trace_diff_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files/text/json.h"
#include "files/text/numbers.h"
#include "physics/base/plural.h"

namespace jumplab {
namespace {

std::string cell_text(const TraceReader::Cell& cell) {
  const double* const number = std::get_if<double>(&cell);
  return number != nullptr ? exact_text(*number) : in_quotes(std::get<std::string>(cell));
}

std::vector<std::string> column_names_of(const TraceDiff& diff) {
  std::vector<std::string> names(diff.columns.size());
  std::ranges::transform(diff.columns, names.begin(), &TraceDiff::SharedColumn::name);
  return names;
}

std::vector<std::string> short_cells(const TraceDiff::Row& row) {
  std::vector<std::string> cells(row.size());
  std::ranges::transform(row, cells.begin(), [](const TraceReader::Cell& cell) {
    const double* const number = std::get_if<double>(&cell);
    return number != nullptr ? fmt::format("{:.10g}", *number)
                             : escaped_line(std::get<std::string>(cell));
  });
  return cells;
}

// Up to the parting the traces are equal, so one row stands for both.
std::string last_rows_table(const TraceDiff& diff) {
  std::vector<std::vector<std::string>> table{column_names_of(diff)};
  for (const TraceDiff::RowsOfBoth& rows : diff.last_rows) table.push_back(short_cells(rows.a));
  table.push_back(short_cells(diff.last_rows.back().b));

  std::vector<std::string> lines(table.size(), "  both  ");
  lines.front() = "        ";
  lines[lines.size() - 2] = "  first ";
  lines.back() = "  second";
  for (std::size_t column = 0; column < diff.columns.size(); ++column) {
    std::size_t width = 0;
    for (const auto& row : table) width = std::max(width, row[column].size());
    for (std::size_t row = 0; row < table.size(); ++row) {
      lines[row] += fmt::format("  {:>{}}", table[row][column], width);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return fmt::format("\nthe rows up to there:\n{}\n", fmt::join(lines, "\n"));
}

std::string largest_errors(const TraceDiff& diff) {
  std::string text =
      fmt::format("\nthe largest error by column, in {}:\n", counted(diff.rows, "row"));
  for (const TraceDiff::SharedColumn& column : diff.columns) {
    if (column.rows_off == 0) continue;
    const std::string largest =
        column.largest_gap > 0
            ? fmt::format("{:.6g} at {}; ", column.largest_gap, column.largest_at)
            : "";
    text += fmt::format("  {}: {}differs in {}\n", column.name, largest,
                        counted(column.rows_off, "row"));
  }
  return text;
}

std::string rounding_advice(const TraceDiff& diff) {
  constexpr double rounding = 0.01;
  const bool all_are_small =
      std::ranges::all_of(diff.columns, [&](const TraceDiff::SharedColumn& column) {
        return column.rows_off == 0 || (column.largest_gap > 0 && column.largest_gap <= rounding);
      });
  return all_are_small
             ? fmt::format("\nno error is over {0}; to allow for rounding, add --tolerance {0}\n",
                           rounding)
             : "";
}

JsonOutput row_json(const TraceDiff::Row& row, const TraceDiff& diff) {
  JsonOutput json;
  for (std::size_t index = 0; index < row.size(); ++index) {
    const double* const number = std::get_if<double>(&row[index]);
    json[diff.columns[index].name] =
        number != nullptr ? json_number(*number) : JsonOutput(std::get<std::string>(row[index]));
  }
  return json;
}

JsonOutput parting_json(const TraceDiff& diff, const TraceDiff::Parting& parting) {
  JsonOutput json{{"tick", json_number(parting.tick)},
                  {"columns", JsonOutput::array()},
                  {"ended", nullptr},
                  {"cause", nullptr},
                  {"rows", JsonOutput::array()}};
  for (const std::size_t column : parting.columns) {
    json["columns"].push_back(diff.columns[column].name);
  }
  if (!parting.ended.empty()) json["ended"] = parting.ended;
  if (parting.cause) json["cause"] = {{"id", parting.cause->id}, {"text", parting.cause->text}};
  for (const TraceDiff::RowsOfBoth& rows : diff.last_rows) {
    json["rows"].push_back({{"first", row_json(rows.a, diff)}, {"second", row_json(rows.b, diff)}});
  }
  return json;
}

}  // namespace

std::string diff_text(const TraceDiff& diff) {
  if (!diff.parting) {
    return fmt::format(
        "equal for {} rows on {}; the largest difference is {:.3g}\n", diff.rows,
        fmt::join(column_names_of(diff), ", "),
        std::ranges::max(diff.columns, {}, &TraceDiff::SharedColumn::largest_gap).largest_gap);
  }
  const TraceDiff::Parting& parting = *diff.parting;
  if (!parting.ended.empty()) {
    return fmt::format("they part at {}: {} has ended, and was equal until then\n", parting.at,
                       parting.ended);
  }
  std::string text = fmt::format("they part at {}:\n", parting.at);
  for (const std::size_t column : parting.columns) {
    text += fmt::format("  {}: {} in {}, {} in {}\n", diff.columns[column].name,
                        cell_text(diff.last_rows.back().a[column]), diff.sources[0],
                        cell_text(diff.last_rows.back().b[column]), diff.sources[1]);
  }
  if (parting.cause) text += fmt::format("likely cause: {}\n", parting.cause->text);
  return text + last_rows_table(diff) + largest_errors(diff) + rounding_advice(diff);
}

std::string diff_json(const TraceDiff& diff) {
  JsonOutput json{{"same", !diff.parting},
                  {"rows", diff.rows},
                  {"parting", diff.parting ? parting_json(diff, *diff.parting) : JsonOutput()}};
  for (const TraceDiff::SharedColumn& column : diff.columns) {
    json["columns"][column.name] = {{"largest_error", json_number(column.largest_gap)},
                                    {"rows_differing", column.rows_off}};
  }
  return json_text(json);
}

}  // namespace jumplab
