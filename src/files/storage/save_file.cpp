#include "files/storage/save_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <fstream>

#include "files/formats/level_file.h"
#include "files/formats/replay_file.h"
#include "files/formats/tape_file.h"
#include "files/storage/disk.h"
#include "files/storage/library.h"
#include "files/storage/map_loader.h"
#include "files/text/input_error.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

// Any part of a map can also be saved as plain .xml or .json.
constexpr auto xml_marks = std::to_array<std::string_view>({"<map", "<tileset", "<template"});
constexpr auto json_marks =
    std::to_array<std::string_view>({R"("fileName")", R"("tilewidth")", R"("template")",
                                     R"("layerInstances")", R"("jsonVersion")"});

std::string_view kind_of(const std::string& text) {
  if (trimmed(text).empty()) return "no text";
  if (succeeds([&] { read_level(text, ""); })) return "a level";
  if (succeeds([&] { read_replay(text, "", find_preset); })) return "a replay";
  if (succeeds([&] { read_tuning(text, "", find_preset); })) return "a tuning";
  if (succeeds([&] { read_tape(text, ""); })) return "a tape";
  return "text that is no level, tuning, tape or replay";
}

// As in "a level", for a plain file.
std::string occupant_of(const Path& path) {
  std::string text;
  if (!succeeds([&] { text = read_text_file(path); })) {
    return same_word(path.extension().string(), ".png") ? "a picture"
                                                        : "data that Jump Lab cannot read";
  }
  return std::string(is_project(path) ? "a project" : kind_of(text))
      .append(loses_letters_in_reading(path) ? ", which is not UTF-8" : "");
}

// Hashes of what Jump Lab has lately written, by which it knows its own files from the user's.
// If the log is lost or cannot be kept, more copies are made, and that is all.
class WriteLog {
 public:
  enum class Origin : char { output = 'o', work = 'w' };

  // With no folder it knows nothing.
  explicit WriteLog(std::optional<UserFolder> folder) : folder_(std::move(folder)) {
    const std::string text = folder_ ? text_or_nothing(folder_->write_log()) : "";
    for (std::string_view rest = text; !rest.empty();) lines_.emplace_back(take_line(rest));
  }

  // What was ever saved as the user's work stays so.
  std::optional<Origin> origin_of(std::string_view content) const {
    for (const Origin origin : {Origin::work, Origin::output}) {
      if (std::ranges::count(lines_, line_for(content, origin)) > 0) return origin;
    }
    return std::nullopt;
  }

  void add(std::string_view content, Origin origin) {
    if (!folder_) return;
    std::string line = line_for(content, origin);
    std::erase(lines_, line);
    lines_.push_back(std::move(line));
    constexpr std::size_t most_lines = 5000;
    while (lines_.size() > most_lines) lines_.pop_front();

    try {
      std::filesystem::create_directories(folder_->root);
      disk::write(folder_->write_log(), fmt::format("{}\n", fmt::join(lines_, "\n")));
    } catch (const std::system_error&) {
      // The file that matters has been saved.
    }
  }

 private:
  static std::string line_for(std::string_view content, Origin origin) {
    return fmt::format("{} {:x} {}", static_cast<char>(origin),
                       std::hash<std::string_view>()(content), content.size());
  }

  std::optional<UserFolder> folder_;
  std::deque<std::string> lines_;  // The oldest first.
};

using Bytes = std::optional<std::string>;  // None for a file that is too large to read.

Bytes bytes_in(const Path& path) {
  return disk::read(path, max_file_bytes);
}

// Content that comes back again and again, as from version control, is kept once.
Path keep_for_good(const Path& source, const Bytes& bytes, const Path& named_after) {
  for (int number = 1;; ++number) {
    Path copy = Path(named_after).concat(fmt::format("-{:03}.bak", number));
    if (!path_exists(copy)) {
      disk::copy(source, copy);
      return copy;
    }
    if (bytes && FileStamp::of(copy).size == bytes->size() && bytes_in(copy) == bytes) return copy;
  }
}

Path keep_as_previous(const Path& file, const WriteLog& log) {
  Path copy = Path(file).concat(".previous.bak");
  if (is_plain_file(copy)) {
    const Bytes older = bytes_in(copy);
    if (!older || !log.origin_of(*older)) keep_for_good(copy, older, file);
  }
  disk::copy(file, copy);
  return copy;
}

void keep_what_is_there(const Path& path, std::string_view content, Purpose purpose,
                        const WriteLog& log) {
  const Path file = disk::follow_links(path);
  const Bytes old = bytes_in(file);
  if (old == content || old == "") return;

  const std::optional<WriteLog::Origin> origin = old ? log.origin_of(*old) : std::nullopt;
  const bool is_earlier_output = purpose == Purpose::output && origin == WriteLog::Origin::output;
  const bool is_last_version = is_earlier_output || (purpose == Purpose::save && origin);
  const Path copy = is_last_version ? keep_as_previous(file, log) : keep_for_good(file, old, file);
  if (purpose == Purpose::save) {
    return warn({}, "The version before is kept as " + copy.filename().string());
  }
  warn({}, fmt::format("{} held {}; a copy is kept as {}", path.filename().string(),
                       is_earlier_output ? "earlier output" : occupant_of(file), copy.string()));
}

InputError not_saved(const Path& path, const std::system_error& error) {
  const bool no_folder = error.code() == std::errc::no_such_file_or_directory;
  return {{path.string()},
          "was not saved: " + (no_folder ? "its folder does not exist" : error.code().message())};
}

}  // namespace

bool is_part_of_map(const Path& path) {
  if (find_word(full_path(path).extension().string(), map_part_extensions)) return true;

  const std::string text = text_or_nothing(path);
  const auto has = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
  return (trimmed(text).starts_with('<') && std::ranges::any_of(xml_marks, has)) ||
         (trimmed(text).starts_with('{') && std::ranges::any_of(json_marks, has));
}

std::string_view kind_label_of(const Path& path) {
  constexpr std::uintmax_t most_bytes_read = 1U << 20U;
  const bool needs_reading = same_word(path.extension().string(), ".toml") || is_json_name(path);
  if (needs_reading && FileStamp::of(path).size > most_bytes_read) return "";

  FileKind kind{};
  const bool is_ours = succeeds([&] {
    kind = kind_of_file(path);
    if (kind == FileKind::tuning) read_tuning(read_text_file(path), path.string(), find_preset);
  });
  if (!is_ours || (kind == FileKind::level && is_json_name(path) && !is_part_of_map(path))) {
    return "";
  }
  return kind == FileKind::level && is_map(path) ? "map" : name_of(kind);
}

// Nothing is asked about a part of a map, since it is refused anyway.
std::optional<std::string> what_is_at(const Path& path) {
  if (!is_plain_file(path) || is_part_of_map(path)) return std::nullopt;
  return fmt::format("{} holds {}.", path.filename().string(), occupant_of(path));
}

void check_destination(const Path& path) {
  if (is_part_of_map(path)) {
    throw InputError({path.string()},
                     "is part of a map, and a map is never written; name another file");
  }
  try {
    disk::check_writable(path);
  } catch (const std::system_error& error) {
    throw not_saved(path, error);
  }
}

bool holds_earlier_output(const Path& path) {
  const Bytes bytes = is_plain_file(path) ? bytes_in(path) : std::nullopt;
  return bytes && WriteLog(usual_user_folder()).origin_of(*bytes) == WriteLog::Origin::output;
}

void save_file(const Path& path, std::string_view content, Purpose purpose) {
  check_destination(path);
  const bool is_state = purpose == Purpose::state;
  WriteLog log(is_state ? std::nullopt : usual_user_folder());
  try {
    if (is_plain_file(path) && (!is_state || loses_letters_in_reading(path))) {
      keep_what_is_there(path, content, purpose, log);
    }
    disk::write(path, content);
  } catch (const std::system_error& error) {
    throw not_saved(path, error);
  }
  if (is_plain_file(path)) {
    log.add(content,
            purpose == Purpose::output ? WriteLog::Origin::output : WriteLog::Origin::work);
  }
}

std::optional<Path> bring_in(const Path& file, const Path& path) {
  make_folder(full_path(path).parent_path());
  try {
    const Bytes old = is_plain_file(path) ? bytes_in(path) : std::nullopt;
    if (old && old == bytes_in(file)) return std::nullopt;
    const auto copy = old ? std::optional(keep_for_good(path, old, path)) : std::nullopt;
    disk::copy(file, path);
    return copy;
  } catch (const std::system_error& error) {
    throw not_saved(path, error);
  }
}

std::optional<Path> original_of(const Path& copy) {
  const std::string name = copy.string();
  if (name.ends_with(".previous.bak")) return copy.parent_path() / copy.stem().stem();
  const std::size_t dash = name.rfind('-');
  const bool is_numbered = dash != std::string::npos && name.ends_with(".bak") &&
                           name.find_first_not_of("0123456789", dash + 1) == name.rfind('.');
  return is_numbered ? std::optional<Path>(name.substr(0, dash)) : std::nullopt;
}

void create_file(const Path& path, std::string_view content) {
  if (path_exists(path)) throw InputError({path.string()}, "is already there");
  make_folder(full_path(path).parent_path());
  try {
    disk::write(path, content);
  } catch (const std::system_error& error) {
    throw not_saved(path, error);
  }
}

std::string with_line_ends_of(const Path& path, std::string_view text) {
  std::string first_line;
  if (is_plain_file(path)) std::getline(std::ifstream(path, std::ios::binary), first_line);
  const std::string_view before_feed = first_line.ends_with('\r') ? "\r" : "";

  std::string bytes;
  for (const char byte : text) bytes.append(byte == '\n' ? before_feed : "").push_back(byte);
  return bytes;
}

}  // namespace jumplab
