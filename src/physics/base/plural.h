#pragma once

#include <cstdint>
#include <string>

namespace jumplab {

// "1 tick", "2 ticks". Give `plural` where it is not the noun and an s.
inline std::string counted(std::int64_t count, const std::string& noun,
                           const std::string& plural = "") {
  return std::to_string(count) + ' ' + (count == 1 ? noun : plural.empty() ? noun + 's' : plural);
}

}  // namespace jumplab
