#pragma once

#include <string>

#include "session/workbench/workbench.h"

namespace jumplab {

// All that is on show, one to a line.
inline std::string notices_of(const Workbench& bench) {
  std::string lines;
  for (const Notice& notice : bench.messages.notices()) {
    lines.append(lines.empty() ? "" : "\n").append(notice.text);
  }
  return lines;
}

}  // namespace jumplab
