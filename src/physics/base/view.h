#pragma once

#include <array>
#include <string_view>

namespace jumplab {

enum class View { side, top };
inline constexpr std::array<std::string_view, 2> view_names{"side", "top"};

}  // namespace jumplab
