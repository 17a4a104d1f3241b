#include "files/text/numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "files/text/words.h"

namespace jumplab {
namespace {

std::optional<double> read_decimal(std::string_view text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

// "1,900" is 1.9 in some countries and 1900 in others.
std::optional<double> read_with_thousands_comma(std::string text) {
  const std::size_t comma = text.find(',');
  const std::size_t first_digit = text.starts_with('-') ? 1 : 0;
  const bool looks_grouped = comma != std::string::npos && text.size() - comma == 4 &&
                             comma > first_digit && comma - first_digit <= 3 &&
                             text[first_digit] != '0';
  if (!looks_grouped) return std::nullopt;
  return read_decimal(text.erase(comma, 1));
}

}  // namespace

double parse_number(std::string_view text, Range allowed, const Place& place) {
  constexpr std::string_view minus_sign = "\xE2\x88\x92";
  std::string digits(unquoted(text));
  if (digits.starts_with(minus_sign)) digits.replace(0, minus_sign.size(), 1, '-');
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.erase(0, 1);

  const std::optional<double> grouped = read_with_thousands_comma(digits);
  std::ranges::replace(digits, ',', '.');
  const std::optional<double> number = read_decimal(digits);
  if (!number) {
    throw InputError(place, fmt::format("must be a number from {}, not {}", range_text(allowed),
                                        in_quotes(text)));
  }
  if (grouped && allowed.contains(*grouped)) {
    throw InputError(place,
                     fmt::format("the comma in {} could mean {} or {}; write one of those",
                                 in_quotes(text), exact_text(*grouped), exact_text(*number)));
  }
  return checked_number(*number, allowed, place);
}

std::int64_t parse_whole(std::string_view text, Range allowed, const Place& place) {
  return checked_whole(parse_number(text, allowed, place), allowed, place);
}

Seed parse_seed(std::string_view text, const Place& place) {
  const std::string_view digits = unquoted(text);
  const char* const end = digits.data() + digits.size();
  std::uint64_t seed = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, seed);
  if (error == std::errc{} && stop == end) return Seed{seed};
  throw InputError(place, fmt::format("must be a whole number from 0 to {}, not {}",
                                      std::numeric_limits<std::uint64_t>::max(), in_quotes(text)));
}

bool is_decimal_comma(std::string_view text, std::size_t at) {
  const auto is_digit = [&](std::size_t where) {
    return where < text.size() && text[where] >= '0' && text[where] <= '9';
  };
  return is_digit(at - 1) && is_digit(at + 1) && text[at] == ',';
}

double checked_number(double number, Range allowed, const Place& place) {
  if (allowed.contains(number)) return number;
  throw InputError(place,
                   fmt::format("{} is {}; it must be from {}", exact_text(number),
                               std::isfinite(number) ? "out of range" : "not a finite number",
                               range_text(allowed)));
}

std::int64_t checked_whole(double number, Range allowed, const Place& place) {
  if (checked_number(number, allowed, place) != std::floor(number)) {
    throw InputError(place, fmt::format("must be a whole number, not {}", exact_text(number)));
  }
  return static_cast<std::int64_t>(number);
}

void check_format(std::int64_t format, int newest, const Place& place) {
  if (format <= newest) return;
  throw InputError(place, fmt::format("{} is newer than this Jump Lab, which reads up to {}; "
                                      "update Jump Lab to open the file",
                                      format, newest));
}

// Adding zero turns -0 into 0.
std::string exact_text(double number) {
  return fmt::format("{}", number + 0.0);
}

std::string range_text(Range range) {
  return exact_text(range.min) + " to " + exact_text(range.max);
}

}  // namespace jumplab
