#include "files/storage/files.h"

#include <fmt/format.h>

#include <cstdlib>
#include <system_error>

#include "files/storage/disk.h"
#include "files/storage/operating_system.h"
#include "files/text/encoding.h"
#include "files/text/input_limits.h"

namespace jumplab {

namespace fs = std::filesystem;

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

}  // namespace jumplab
