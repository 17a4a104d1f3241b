#pragma once

#include <array>
#include <string_view>

namespace jumplab {

// An enum's table is a `constexpr info_of(value)`: a switch that returns a row with a `name`. A
// value with no row then does not compile, and no row depends on its place in a list.

template <typename Enum>
constexpr std::size_t count_rows() {
  std::size_t count = 0;
  while (!info_of(static_cast<Enum>(count)).name.empty()) ++count;
  return count;
}

template <typename Enum>
inline constexpr auto values_of = [] {
  std::array<Enum, count_rows<Enum>()> values{};
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = static_cast<Enum>(index);
  }
  return values;
}();

template <typename Enum>
inline constexpr auto names_of = [] {
  std::array<std::string_view, count_rows<Enum>()> names{};
  for (const Enum value : values_of<Enum>) {
    names[static_cast<std::size_t>(value)] = info_of(value).name;
  }
  return names;
}();

}  // namespace jumplab
