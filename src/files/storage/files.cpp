#include "files/storage/files.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <random>
#include <system_error>

#include "files/storage/operating_system.h"
#include "files/text/encoding.h"
#include "files/text/input_limits.h"

namespace jumplab {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void throw_last_error() {
  throw std::system_error(errno, std::generic_category());
}

File open_file(const Path& path, const char* mode) {
  File file(std::fopen(path.string().c_str(), mode));
  if (!file) throw_last_error();
  return file;
}

// It also counts while it reads, because a pipe has no size to ask for.
std::string read_bytes(const Path& path) {
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= max_file_bytes) return;
    throw InputError({path.string()},
                     fmt::format("is over the limit of {} MB a file", max_file_bytes >> 20U));
  };
  const File file = open_file(path, "rb");
  if (fs::is_regular_file(path)) check_size(fs::file_size(path));
  std::string bytes;
  std::array<char, 1U << 16U> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    check_size(bytes.size() + count);
    bytes.append(chunk.data(), count);
  }
  if (std::ferror(file.get()) != 0) throw_last_error();
  return bytes;
}

void write_all(const File& file, std::string_view content) {
  const bool written = std::fwrite(content.data(), 1, content.size(), file.get()) == content.size();
  if (!written || std::fflush(file.get()) != 0) throw_last_error();
}

void replace_file(const Path& target, const fs::file_status& old, std::string_view content) {
  if (fs::exists(old) && !may_write(target)) throw_last_error();
  const Path draft =
      target.parent_path() / fmt::format(".jumplab-{:08x}.tmp", std::random_device()());
  File file = open_file(draft, "wbx");
  try {
    write_all(file, content);
    if (!sync_to_disk(file.get())) throw_last_error();
    file.reset();
    if (fs::exists(old)) fs::permissions(draft, old.permissions());
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

std::string read_text_file(const Path& path, Notes* notes) {
  try {
    return decode_text(read_bytes(path), path.string(), notes);
  } catch (const std::system_error& error) {
    throw InputError({path.string()}, "cannot be read: " + error.code().message());
  }
}

std::string text_or_nothing(const Path& path, Notes* notes) {
  try {
    return is_plain_file(path) ? read_text_file(path, notes) : "";
  } catch (const InputError&) {
    return "";
  }
}

void save_file(const Path& path, std::string_view content) {
  try {
    const fs::file_status old = fs::status(path);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
      write_all(open_file(path, "wb"), content);  // A pipe or device must not be replaced.
    } else {
      replace_file(fs::weakly_canonical(path), old, content);  // Through a link, not over it.
    }
  } catch (const std::system_error& error) {
    const bool no_folder = error.code() == std::errc::no_such_file_or_directory;
    throw InputError({path.string()}, "was not saved: " + (no_folder ? "its folder does not exist"
                                                                     : error.code().message()));
  }
}

Notes save_text_file(const Path& path, std::string_view text) {
  Notes notes;
  text_or_nothing(path, &notes);
  if (!notes.empty()) {
    notes = {fmt::format("{} was not UTF-8, so a copy is kept as {}", path.string(),
                         back_up(path).string())};
  }
  std::string first_line;
  if (is_plain_file(path)) std::getline(std::ifstream(path, std::ios::binary), first_line);
  const std::string_view before_feed = first_line.ends_with('\r') ? "\r" : "";
  std::string bytes;
  for (const char byte : text) bytes.append(byte == '\n' ? before_feed : "").push_back(byte);
  save_file(path, bytes);
  return notes;
}

Path back_up(const Path& path) {
  Path copy = unused_path(path.parent_path(), path.filename().string(), ".bak");
  std::error_code error;
  fs::copy_file(path, copy, error);
  if (error) {
    throw InputError({path.string()},
                     "was not replaced, because it could not be copied first: " + error.message());
  }
  return copy;
}

void make_folder(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError({folder.string()}, "cannot be made: " + error.message());
}

bool is_plain_file(const Path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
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

Path typed_path(std::string_view text) {
  text = unquoted(text);
  const std::optional<Path> home = home_folder();
  if (home && text.starts_with("~/")) return *home / text.substr(2);
  return text;
}

}  // namespace jumplab
