#include "files/storage/save_file.h"

#include <fmt/format.h>

#include <fstream>

#include "files/storage/disk.h"
#include "files/storage/occupant.h"
#include "files/storage/write_log.h"
#include "files/text/input_limits.h"

namespace jumplab {
namespace {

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
