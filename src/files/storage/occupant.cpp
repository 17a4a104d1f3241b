#include "files/storage/occupant.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "files/formats/level_file.h"
#include "files/formats/replay_file.h"
#include "files/formats/tape_file.h"
#include "files/storage/library.h"
#include "files/storage/map_loader.h"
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

std::string occupant_of(const Path& path) {
  std::string text;
  if (!succeeds([&] { text = read_text_file(path); })) {
    return same_word(path.extension().string(), ".png") ? "a picture"
                                                        : "data that Jump Lab cannot read";
  }
  return std::string(is_project(path) ? "a project" : kind_of(text))
      .append(loses_letters_in_reading(path) ? ", which is not UTF-8" : "");
}

// Nothing is asked about a part of a map, since it is refused anyway.
std::optional<std::string> what_is_at(const Path& path) {
  if (!is_plain_file(path) || is_part_of_map(path)) return std::nullopt;
  return fmt::format("{} holds {}.", path.filename().string(), occupant_of(path));
}

}  // namespace jumplab
