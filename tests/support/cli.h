#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/command_line.h"

namespace jumplab {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

inline Outcome run_jumplab(const std::vector<std::string>& words) {
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = run_command_line(words, {out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

}  // namespace jumplab
