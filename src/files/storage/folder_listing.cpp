#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "files/storage/files.h"

namespace jumplab {

std::vector<FolderEntry> list_folder(const Path& folder, Names extensions) {
  std::map<std::tuple<bool, std::string, std::string>, FolderEntry> in_order;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end;
       at.increment(error)) {
    const std::string name = at->path().filename().string();
    std::error_code ignored;
    const bool is_folder = at->is_directory(ignored);
    if (name.starts_with('.')) continue;
    if (is_folder || find_word(at->path().extension().string(), extensions)) {
      in_order[{!is_folder, lowered(name), name}] = {at->path(), is_folder};
    }
  }
  std::vector<FolderEntry> entries;
  entries.reserve(in_order.size());
  for (auto& entry : in_order) entries.push_back(std::move(entry.second));
  return entries;
}

std::vector<Path> files_in(const Path& folder, Names extensions) {
  std::vector<Path> files;
  for (FolderEntry& entry : list_folder(folder, extensions)) {
    if (!entry.is_folder) files.push_back(std::move(entry.path));
  }
  return files;
}

std::vector<Path> toml_files_in(const Path& folder) {
  return files_in(folder, std::to_array<std::string_view>({".toml"}));
}

}  // namespace jumplab
