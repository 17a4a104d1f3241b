#include "files/reports/trace_diff.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "files/text/numbers.h"

namespace jumplab {
namespace {

constexpr std::size_t rows_shown = 4;
constexpr std::size_t rows_searched_after_parting = 10'000;

bool names_the_row(const std::string& column) {
  return column == "tick" || column == "ball";
}

std::vector<std::string> shared_columns(const TraceReader& a, const TraceReader& b) {
  std::vector<std::string> shared = a.columns();
  std::erase_if(shared,
                [&](const std::string& name) { return name.empty() || !b.find_column(name); });
  if (std::stable_partition(shared.begin(), shared.end(), names_the_row) == shared.end()) {
    throw InputError(
        {}, fmt::format("{} and {} have no column of values in common", a.source(), b.source()));
  }
  return shared;
}

double number_under(std::string_view column, const TraceReader& trace, double if_missing = 0) {
  const std::optional<std::size_t> index = trace.find_column(column);
  return index ? std::get<double>(trace.cell(*index)) : if_missing;
}

class Comparer {
 public:
  Comparer(TraceReader& a, TraceReader& b, double tolerance)
      : a_(&a), b_(&b), tolerance_(tolerance), diff_{{a.source(), b.source()}} {
    for (const std::string& name : shared_columns(a, b)) diff_.columns.push_back({name});
  }

  TraceDiff compare() && {
    bool in_a = a_->next_row();
    bool in_b = b_->next_row();
    for (; in_a && in_b; in_a = a_->next_row(), in_b = b_->next_row()) compare_rows();
    if (diff_.parting && !a_->find_column("ball")) {
      diff_.parting->cause = likely_cause_of_parting(pairs_, parting_row_, tolerance_);
    }
    if (!diff_.parting && in_a != in_b) {
      diff_.parting = parting_in(in_a ? *a_ : *b_);
      diff_.parting->ended = (in_a ? b_ : a_)->source();
    }
    return std::move(diff_);
  }

 private:
  // With no tick column, rows are the ticks from 1.
  TraceDiff::Parting parting_in(const TraceReader& trace) const {
    const double tick = number_under("tick", trace, static_cast<double>(diff_.rows + 1));
    const std::string ball =
        trace.find_column("ball") ? ", ball " + exact_text(number_under("ball", trace)) : "";
    return {"tick " + exact_text(tick) + ball, tick};
  }

  void compare_rows() {
    TraceDiff::RowsOfBoth rows;
    std::vector<std::size_t> differing;
    for (TraceDiff::SharedColumn& column : diff_.columns) {
      rows.a.push_back(a_->cell(a_->find_column(column.name).value()));
      rows.b.push_back(b_->cell(b_->find_column(column.name).value()));
      if (tally(column, rows.a.back(), rows.b.back())) differing.push_back(rows.a.size() - 1);
    }
    if (!diff_.parting) {
      if (diff_.last_rows.size() == rows_shown) diff_.last_rows.pop_front();
      diff_.last_rows.push_back(std::move(rows));
      parting_row_ = pairs_.size();
      if (!differing.empty()) (diff_.parting = parting_in(*a_))->columns = std::move(differing);
    }
    if (pairs_.size() < parting_row_ + rows_searched_after_parting) pairs_.push_back(row_pair());
    ++diff_.rows;
  }

  // Returns whether the cells differ beyond the tolerance.
  bool tally(TraceDiff::SharedColumn& column, const TraceReader::Cell& a,
             const TraceReader::Cell& b) const {
    const bool are_numbers = std::holds_alternative<double>(a) && std::holds_alternative<double>(b);
    const double gap = are_numbers ? std::abs(std::get<double>(a) - std::get<double>(b)) : 0;
    if (gap > column.largest_gap) {
      column.largest_gap = gap;
      column.largest_at = parting_in(*a_).at;
    }
    const bool must_be_equal =
        !are_numbers || names_the_row(column.name) || column.name == "grounded";
    const bool differs = must_be_equal ? a != b : gap > tolerance_;
    column.rows_off += differs ? 1 : 0;
    return differs;
  }

  RowPair row_pair() const {
    const auto shared = [&](std::string_view column, const TraceReader* trace) {
      return a_->find_column(column) && b_->find_column(column) ? number_under(column, *trace) : 0;
    };
    return {{shared("x", a_), shared("y", a_)},
            {shared("x", b_), shared("y", b_)},
            {number_under("vx", *a_), number_under("vy", *a_)},
            {number_under("vx", *b_), number_under("vy", *b_)},
            shared("tick", b_) - shared("tick", a_)};
  }

  TraceReader* a_;
  TraceReader* b_;
  double tolerance_;
  TraceDiff diff_;
  std::vector<RowPair> pairs_;
  std::size_t parting_row_ = 0;
};

}  // namespace

TraceDiff diff_traces(TraceReader& a, TraceReader& b, double tolerance) {
  return Comparer(a, b, tolerance).compare();
}

}  // namespace jumplab
