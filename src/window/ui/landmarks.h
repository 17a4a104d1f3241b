#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "physics/geometry/geometry.h"

namespace jumplab {

// Where each named control was drawn in the last frame, so that a test can point at it.
class Landmarks {
 public:
  void clear() { boxes_.clear(); }

  // Names the item that ImGui drew last, if it can be seen.
  void mark(std::string_view name, std::string_view part = "");
  void mark(std::string name, const Box& box) { boxes_.insert_or_assign(std::move(name), box); }

  std::optional<Box> find(std::string_view name) const;
  const std::map<std::string, Box, std::less<>>& all() const { return boxes_; }

 private:
  std::map<std::string, Box, std::less<>> boxes_;
};

}  // namespace jumplab
