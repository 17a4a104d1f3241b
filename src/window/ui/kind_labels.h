#pragma once

#include <map>
#include <string_view>

#include "files/storage/occupant.h"

namespace jumplab {

// What each listed file holds. Each is read once, when it first comes into view.
class KindLabels {
 public:
  std::string_view of(const Path& path) {
    const auto known = labels_.find(path);
    return known != labels_.end() ? known->second : labels_[path] = kind_label_of(path);
  }

 private:
  std::map<Path, std::string_view> labels_;
};

}  // namespace jumplab
