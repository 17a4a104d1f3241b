#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "files/text/input_error.h"
#include "physics/base/random.h"
#include "physics/tuning/parameter.h"

// Numbers to text and back, the same in every locale.
namespace jumplab {

// Takes a decimal point or a decimal comma, and quotes around the number.
double parse_number(std::string_view text, Range allowed, const Place& place);
std::int64_t parse_whole(std::string_view text, Range allowed, const Place& place);
Seed parse_seed(std::string_view text, const Place& place);
// Whether a comma stands at `at`, between two digits.
bool is_decimal_comma(std::string_view text, std::size_t at);

// Return the number if it is finite and allowed.
double checked_number(double number, Range allowed, const Place& place);
std::int64_t checked_whole(double number, Range allowed, const Place& place);

// Refuses a file whose `format` number is above `newest`.
void check_format(std::int64_t format, int newest, const Place& place);
inline constexpr Range format_range{1, 1'000'000'000};

// The shortest text that reads back as exactly this number.
std::string exact_text(double number);
std::string range_text(Range range);

}  // namespace jumplab
