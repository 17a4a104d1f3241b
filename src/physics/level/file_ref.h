#pragma once

#include <string>

namespace jumplab {

// The name or path by which one file refers to another. Empty if it does not.
struct FileRef {
  std::string name;
  int line = 0;  // Only for messages.

  bool empty() const { return name.empty(); }
  bool operator==(const FileRef& other) const { return name == other.name; }
};

}  // namespace jumplab
