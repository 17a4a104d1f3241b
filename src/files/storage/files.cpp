#include "files/storage/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <system_error>
#include <tuple>
#include <utility>

#include "files/storage/disk.h"
#include "files/text/encoding.h"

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

std::string read_text_file(const Path& path) {
  try {
    if (const auto bytes = disk::read(path, max_file_bytes)) {
      return decode_text(*bytes, path.string());
    }
  } catch (const std::system_error& error) {
    throw InputError({path.string()}, "cannot be read: " + error.code().message());
  }
  throw InputError({path.string()},
                   fmt::format("is over the limit of {} MB a file", max_file_bytes >> 20U));
}

std::string text_or_nothing(const Path& path) {
  std::string text;
  if (is_plain_file(path)) succeeds([&] { text = read_text_file(path); });
  return text;
}

bool loses_letters_in_reading(const Path& path) {
  bool warned = false;
  succeeds([&] {
    read_text_file(path);
    warned = !Warnings::so_far().empty();
  });
  return warned;
}

void make_folder(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError({folder.string()}, "cannot be made: " + error.message());
}

void remove_file(const Path& path) {
  std::error_code ignored;
  if (fs::remove(path, ignored)) sync_folder(path.parent_path());
}

bool is_plain_file(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && !disk::is_stream(path);
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

Path full_path(const Path& path) {
  std::error_code error;
  const Path full = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : full;
}

Path destination_of(const Path& path) {
  const Path whole = full_path(path);
  Path so_far = whole.root_path();
  for (const Path& part : whole.relative_path()) {
    so_far = full_path(disk::follow_links(so_far / part));
  }
  return so_far;
}

bool lies_within(const Path& path, const Path& folder) {
  const Path way = full_path(path).lexically_relative(full_path(folder));  // Empty between drives.
  return !way.empty() && *way.begin() != "..";
}

Path common_folder(std::span<const Path> files) {
  Path folder = full_path(files.front()).parent_path();
  for (const Path& file : files) {
    while (folder.has_relative_path() && !lies_within(full_path(file).parent_path(), folder)) {
      folder = folder.parent_path();
    }
  }
  return folder;
}

FileStamp FileStamp::of(const Path& path) {
  if (!is_plain_file(path)) return {path};
  std::error_code ignored;
  return {path, fs::last_write_time(path, ignored), fs::file_size(path, ignored), true};
}

bool path_exists(const Path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

Path unused_path(const Path& folder, std::string_view stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    Path path = folder / fmt::format("{}-{:03}{}", stem, number, extension);
    if (!path_exists(path)) return path;
  }
}

Path new_toml_in(const Path& folder, const std::string& stem) {
  const Path plain = folder / (stem + ".toml");
  return path_exists(plain) ? unused_path(folder, stem, ".toml") : plain;
}

Path typed_path(std::string_view text) {
  text = unquoted(text);
  const std::optional<Path> home = home_folder();
  if (home && text.starts_with("~/")) return *home / text.substr(2);
  return text;
}

std::vector<FolderEntry> list_folder(const Path& folder, Names extensions) {
  std::map<std::tuple<bool, std::string, std::string>, FolderEntry> in_order;
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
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

bool FileWatch::has_changed_from(const FileStamp& known) {
  const FileStamp now = FileStamp::of(known.path);
  if (now == known && removal_ == Removal::counts) {
    sightings_.erase(known.path);  // It may go again.
  }
  if (now == known || (!now.exists && removal_ == Removal::ignored)) return false;
  Sighting& last = sightings_[known.path];
  if (last.stamp == now) return !std::exchange(last.reported, true);
  last = {now};
  return false;
}

}  // namespace jumplab
