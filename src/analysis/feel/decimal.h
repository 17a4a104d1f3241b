#pragma once

#include <optional>
#include <string_view>

namespace jumplab {

// The whole text as a number with a decimal point, in any locale.
std::optional<double> read_decimal(std::string_view text);

}  // namespace jumplab
