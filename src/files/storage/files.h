#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/text/input_error.h"
#include "files/text/words.h"

// Failures are thrown as InputError.

namespace jumplab {

using Path = std::filesystem::path;

// The file as `decode_text` gives it.
std::string read_text_file(const Path& path);

// The same, or empty if it is not a plain file that can be read.
std::string text_or_nothing(const Path& path);

// Whether it is text, but not all of it is UTF-8.
bool loses_letters_in_reading(const Path& path);

void make_folder(const Path& folder);

bool path_exists(const Path& path);
bool is_plain_file(const Path& path);
bool is_folder(const Path& path);
// The same from any working folder.
Path full_path(const Path& path);

// Whether it is that folder, or lies in it at any depth.
bool lies_within(const Path& path, const Path& folder);
// The deepest that holds them all. There must be at least one.
Path common_folder(std::span<const Path> files);

// Tells one save of a file from the next, without reading it.
struct FileStamp {
  Path path;
  std::filesystem::file_time_type time;
  std::uintmax_t size = 0;
  bool exists = false;  // As a plain file.

  static FileStamp of(const Path& path);
  bool operator==(const FileStamp&) const = default;
};

// The first of "stem-001.ext", "stem-002.ext"... that is not in `folder` yet.
Path unused_path(const Path& folder, std::string_view stem, std::string_view extension);

// "stem.toml" in `folder`, or else the first with a number that is not there yet.
Path new_toml_in(const Path& folder, const std::string& stem);

// A path as typed or pasted by hand: quotes and blanks around it go, and ~ is the home folder.
Path typed_path(std::string_view text);

struct FolderEntry {
  Path path;
  bool is_folder = false;
};

// Its folders, then its files that have one of `extensions`, each by name. Hidden ones are left
// out. A folder that cannot be read is empty.
std::vector<FolderEntry> list_folder(const Path& folder, Names extensions);

std::vector<Path> files_in(const Path& folder, Names extensions);
std::vector<Path> toml_files_in(const Path& folder);

}  // namespace jumplab
