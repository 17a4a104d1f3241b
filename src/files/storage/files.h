#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/storage/operating_system.h"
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
void remove_file(const Path& path);

bool path_exists(const Path& path);
bool is_plain_file(const Path& path);
bool is_folder(const Path& path);
// The same from any working folder.
Path full_path(const Path& path);
// The same for a write, which also follows links that lead to nothing yet.
Path destination_of(const Path& path);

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

bool is_pattern(std::string_view path);

// In a pattern, `*` is any part of a name, `?` any one letter, and `**` any depth of folders. In a
// name with one of them, A to Z match a to z. Hidden files are left out, and room2 comes before
// room10.
std::vector<Path> files_matching(const Path& folder, const Path& pattern, const Place& named_at);

// Notices that another program has saved a file, in place or by renaming another over it.
class FileWatch {
 public:
  enum class Removal { ignored, counts };

  explicit FileWatch(Removal removal = Removal::ignored) : removal_(removal) {}

  // Call at intervals. True once for each new state of the file that has stayed the same since the
  // call before, so that a half-written file is not taken for the new one.
  bool has_changed_from(const FileStamp& known);

 private:
  struct Sighting {
    FileStamp stamp;
    bool reported = false;
  };

  Removal removal_;
  std::map<Path, Sighting> sightings_;
};

// All that Jump Lab keeps for its user from one start to the next.
struct UserFolder {
  Path root;

  Path settings() const { return root / "settings.toml"; }
  Path map_choices() const { return root / "maps.toml"; }
  Path write_log() const { return root / "written.txt"; }
  Path presets() const { return root / "presets"; }
  Path best_runs() const { return root / "best"; }
  Path recovery() const { return root / "recovery"; }
};

inline std::optional<UserFolder> usual_user_folder() {
  const std::optional<Path> config = config_folder();
  return config ? std::optional(UserFolder{*config / "jumplab"}) : std::nullopt;
}

}  // namespace jumplab
