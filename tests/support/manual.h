#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/paths.h"

namespace jumplab {

// The fenced blocks of a page that are in that language.
inline std::vector<std::string> examples(std::string_view page, const std::string& language) {
  const std::string text = bytes_of(source_path(page));
  const std::string fence = "```" + language + "\n";
  std::vector<std::string> found;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
    at += fence.size();
    found.push_back(text.substr(at, text.find("```", at) - at));
  }
  return found;
}

}  // namespace jumplab
