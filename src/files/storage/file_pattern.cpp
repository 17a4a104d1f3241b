#include "files/storage/file_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

namespace jumplab {
namespace {

namespace fs = std::filesystem;

std::size_t size_of_first_letter(std::string_view text) {
  const auto starts_a_letter = [](char byte) {
    return (static_cast<unsigned char>(byte) >> 6U) != 2;
  };
  return static_cast<std::size_t>(std::find_if(text.begin() + 1, text.end(), starts_a_letter) -
                                  text.begin());
}

bool matches(std::string_view name, std::string_view pattern) {
  // Only the last star ever needs to take more.
  std::optional<std::pair<std::string_view, std::string_view>> after_star;
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      pattern.remove_prefix(1);
      after_star = {name, pattern};
    } else if (pattern.starts_with('?') || pattern.starts_with(name.front())) {
      name.remove_prefix(pattern.starts_with('?') ? size_of_first_letter(name) : 1);
      pattern.remove_prefix(1);
    } else if (after_star) {
      after_star->first.remove_prefix(1);
      std::tie(name, pattern) = *after_star;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

std::string with_numbers_aligned(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  std::string key;
  while (!name.empty()) {
    const std::string_view number = name.substr(0, name.find_first_not_of(digits));
    key += number.empty() ? lowered(name.substr(0, 1)) : fmt::format("{:0>12}", number);
    name.remove_prefix(std::max<std::size_t>(number.size(), 1));
  }
  return key;
}

class Walk {
 public:
  explicit Walk(const Place& named_at) : named_at_(&named_at) {}

  std::vector<Path> step(const std::vector<Path>& folders, const std::string& part) {
    std::vector<Path> found;
    if (part == "**") {
      found = folders;
      for (std::size_t index = 0; index < found.size(); ++index) {
        for (const fs::directory_entry& entry : entries_of(found[index])) {
          std::error_code ignored;
          if (entry.is_directory(ignored) && !entry.is_symlink(ignored)) found.push_back(entry);
        }
      }
      return found;
    }
    for (const Path& folder : folders) {
      if (!is_pattern(part)) {
        found.push_back(folder / part);
        continue;
      }
      for (const Path& entry : entries_of(folder)) {
        if (matches(lowered(entry.filename().string()), lowered(part))) found.push_back(entry);
      }
    }
    return found;
  }

 private:
  std::vector<fs::directory_entry> entries_of(const Path& folder) {
    constexpr int most_looked_at = 100'000;
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder.empty() ? "." : folder, error), end; !error && at != end;
         at.increment(error)) {
      if (++looked_at_ > most_looked_at) {
        throw InputError(*named_at_,
                         fmt::format("the pattern goes through more than the limit of {} files",
                                     most_looked_at));
      }
      if (!at->path().filename().string().starts_with('.')) entries.push_back(*at);
    }
    return entries;
  }

  const Place* named_at_;
  int looked_at_ = 0;
};

}  // namespace

bool is_pattern(std::string_view path) {
  return path.find_first_of("*?") != std::string_view::npos;
}

std::vector<Path> files_matching(const Path& folder, const Path& pattern, const Place& named_at) {
  Walk walk(named_at);
  std::vector<Path> found{folder};
  for (const Path& part : pattern) found = walk.step(found, part.string());
  if (pattern.filename() == "**") found = walk.step(found, "*");

  std::set<std::pair<std::string, Path>> in_order;
  for (const Path& path : found) {
    const Path plain = path.lexically_normal();
    if (is_plain_file(path)) in_order.emplace(with_numbers_aligned(plain.string()), plain);
  }
  found.clear();
  for (const auto& entry : in_order) found.push_back(entry.second);
  return found;
}

}  // namespace jumplab
