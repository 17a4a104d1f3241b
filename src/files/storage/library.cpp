#include "files/storage/library.h"

#include <fmt/format.h>

#include <utility>

#include "files/formats/level_file.h"
#include "files/formats/replay_file.h"
#include "files/formats/tape_file.h"
#include "files/reports/game_trace_text.h"
#include "files/storage/map_loader.h"
#include "files/storage/occupant.h"
#include "files/storage/user_folder.h"
#include "files/text/words.h"
#include "files/toml/lexer.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

struct Found {
  Origin origin;
  FileStamp stamp;  // From before the reading, so that no save is missed.
  std::string text;
};

std::optional<FileKind> kind_by_name(const Path& path) {
  if (same_word(path.extension().string(), ".tape")) return FileKind::tape;
  if (is_replay(path)) return FileKind::replay;
  if (is_project(path)) return FileKind::project;
  if (same_word(path.extension().string(), ".csv")) return FileKind::trace;
  return is_map(path) ? std::optional(FileKind::level) : std::nullopt;
}

// A map can have such a name too.
bool is_json_tuning(const Path& path) {
  if (!is_json_name(path) || is_part_of_map(path)) return false;
  const std::string text = text_or_nothing(path);
  return std::ranges::any_of(parameter_groups(), [&](const ParameterGroup& group) {
    return text.find(fmt::format("\"{}\"", group.name)) != std::string::npos;
  });
}

Found find(AssetKind kind, const Reference& reference) {
  if (reference.embedded.text) {
    return {Origin::Embedded{reference.name, reference.embedded}, {}, *reference.embedded.text};
  }
  if (const auto asset = find_built_in(kind, reference.name)) {
    return {Origin::BuiltIn{std::string(asset->name)}, {}, std::string(asset->text)};
  }
  Path path = reference.folder / reference.name;
  if (kind == AssetKind::preset && !is_plain_file(path)) {
    path = own_preset_named(reference.name).value_or(path);
  }
  if (!reference.name.empty() && path_exists(path)) {
    return {Origin::File{path}, FileStamp::of(path), read_text_file(path)};
  }
  const Path as_named = reference.name;
  if (as_named.has_extension() || as_named.has_parent_path()) {
    throw InputError(reference.named_at, fmt::format("{}: no such file", path.string()));
  }
  throw InputError(
      reference.named_at,
      fmt::format("no built-in {} or file is named {}; {}", name_of(kind),
                  in_quotes(reference.name), suggestion(reference.name, built_in_names(kind))));
}

// Where the name of a file already shows that it is of another kind.
void refuse_other_kind(const Origin& origin, FileKind wanted) {
  if (origin.file() == nullptr) return;
  const Path& path = origin.file()->path;
  const std::optional<FileKind> kind = kind_by_name(path);
  if (kind == FileKind::tape && wanted != FileKind::tape) {
    throw InputError({origin.source()},
                     fmt::format("is a tape, not a {}; give it with --tape", name_of(wanted)));
  }
  if (kind == FileKind::replay) {
    throw InputError(
        {origin.source()},
        fmt::format("is a replay, not a {}; open it in the window, or verify it", name_of(wanted)));
  }
  if (kind == FileKind::project) {
    throw InputError(
        {origin.source()},
        fmt::format("is a project, not a {}; open it in the window, or check it", name_of(wanted)));
  }
  if (wanted == FileKind::tape && same_word(path.extension().string(), ".toml")) {
    throw InputError({origin.source()}, "is a tuning or a level, not a tape");
  }
}

}  // namespace

const Origin::File* Origin::map() const {
  return file() != nullptr && is_map(file()->path) ? file() : nullptr;
}

std::string Origin::name() const {
  return std::visit(Overloaded{[](const File& file) { return file.path.filename().string(); },
                               [](const auto& other) { return other.name; }},
                    kind_);
}

Reference Origin::reference() const {
  if (const auto* const embedded = std::get_if<Embedded>(&kind_)) {
    return {.name = embedded->name, .embedded = embedded->text};
  }
  return {.name = file() != nullptr ? full_path(file()->path).string() : name(),
          .import = import()};
}

std::optional<Path> own_preset_named(const std::string& name) {
  const std::optional<UserFolder> folder = usual_user_folder();
  if (!folder || Path(name).has_parent_path()) return std::nullopt;
  const Path path = (folder->presets() / name).concat(".toml");
  return is_plain_file(path) ? std::optional(path) : std::nullopt;
}

Tuning find_preset(std::string_view name, const Place& place) {
  const auto names = built_in_names(AssetKind::preset);
  const std::string known(names[parse_word(name, names, "preset", place)]);
  return load_tuning({known}).file.tuning;
}

LoadedLevel load_level(const Reference& reference) {
  if (const Path path = reference.folder / reference.name;
      is_map(path) && !reference.embedded.text) {
    LoadedMap loaded = load_map(path, reference.import, reference.named_at);
    Import import = Importer(loaded.map, reference.import).chosen();
    return {Origin::File{path, reference.import},
            std::make_shared<const Terrain>(std::move(import.level)), std::move(loaded.sources),
            std::move(import.notes),

            loaded.map.levels.size()};
  }
  if (reference.import != ImportChoices{}) {
    throw InputError({reference.name},
                     "is not a map, so --level, --world, --view and the roles do not apply");
  }
  Found found = find(AssetKind::level, reference);
  refuse_other_kind(found.origin, FileKind::level);
  Level level = read_level(std::move(found.text), found.origin.source());
  return {found.origin, std::make_shared<const Terrain>(std::move(level)), {found.stamp}};
}

LoadedTuning load_tuning(const Reference& reference) {
  Found found = find(AssetKind::preset, reference);
  refuse_other_kind(found.origin, FileKind::tuning);
  if (!has_code(found.text)) {
    warn({found.origin.source()}, "has no values, so all are the defaults");
  }
  return {found.origin,
          read_tuning(found.text, found.origin.source(), find_preset),
          found.text,
          {found.stamp}};
}

LoadedTape load_tape(const Reference& reference) {
  const Found found = find(AssetKind::tape, reference);
  refuse_other_kind(found.origin, FileKind::tape);
  return {found.origin, read_tape(found.text, found.origin.source())};
}

LoadedTuning load_tuning_for(const LoadedLevel& level) {
  const FileRef& named = level.level().tuning;
  return load_tuning(named.empty() ? Reference{"default"} : level.origin.refer_to(named, "tuning"));
}

GameTrace load_game_trace(const Path& path) {
  return read_game_trace(read_text_file(path), path.string());
}

Replay load_replay(const Path& path) {
  return read_replay(read_text_file(path), path.string(), find_preset);
}

FileKind kind_of_file(const Path& path) {
  if (is_json_tuning(path)) return FileKind::tuning;
  if (const auto kind = kind_by_name(path)) return *kind;
  return looks_like_level(read_text_file(path), path.string()) ? FileKind::level : FileKind::tuning;
}

bool is_replay(const Path& path) {
  return same_word(path.extension().string(), ".replay");
}

bool is_json_name(const Path& path) {
  return same_word(path.extension().string(), ".json");
}

bool is_project(const Path& path) {
  return same_word(path.extension().string(), project_extension);
}

std::vector<std::string_view> openable_extensions() {
  std::vector<std::string_view> extensions{project_extension, ".toml", ".tape", ".replay", ".csv"};
  extensions.insert(extensions.end(), map_extensions.begin(), map_extensions.end());
  return extensions;
}

std::vector<CatalogueEntry> built_in_levels() {
  std::vector<CatalogueEntry> entries;
  for (const std::string_view name : built_in_names(AssetKind::level)) {
    const LoadedLevel loaded = load_level({std::string(name)});
    entries.push_back({loaded.origin.name(), loaded.level().description});
  }
  return entries;
}

std::vector<CatalogueEntry> built_in_presets() {
  std::vector<CatalogueEntry> entries;
  for (const std::string_view name : built_in_names(AssetKind::preset)) {
    const LoadedTuning loaded = load_tuning({std::string(name)});
    entries.push_back({loaded.origin.name(), loaded.file.description});
  }
  return entries;
}

std::vector<CatalogueEntry> presets_in(const Path& folder) {
  std::vector<CatalogueEntry> entries;
  for (const Path& path : toml_files_in(folder)) {
    std::string description = "Does not load; choose it to see why";
    succeeds([&] { description = load_tuning({path.string()}).file.description; });
    entries.push_back({path.string(), description});
  }
  return entries;
}

}  // namespace jumplab
