#include "analysis/feel/decimal.h"

#include <charconv>
#include <locale>
#include <sstream>
#include <string>

namespace jumplab {

std::optional<double> read_decimal(std::string_view text) {
  double number = 0;
#ifdef __cpp_lib_to_chars
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  const bool whole = result.ec == std::errc{} && result.ptr == end;
#else  // libc++, whose `from_chars` may not take a double.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  const bool whole = stream >> std::noskipws >> number && stream.eof();
#endif
  return whole ? std::optional(number) : std::nullopt;
}

}  // namespace jumplab
