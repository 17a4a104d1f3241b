#pragma once

#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "analysis/calibration/trace_fit.h"
#include "analysis/history/replay.h"
#include "analysis/trace/tape.h"
#include "files/formats/tuning_file.h"
#include "files/maps/roles.h"
#include "files/storage/files.h"
#include "files/text/input_error.h"

// Finds levels, tunings and tapes by name: a built-in one first, then a path, and last one of the
// user's presets.

namespace jumplab {

// The levels of the demo, in order.
inline constexpr auto course_names =
    std::to_array<std::string_view>({"demo", "dungeon", "summit", "hills"});

enum class AssetKind { level, preset, tape };

// In the order that menus show them. The first is the one used when none is given.
std::vector<std::string_view> built_in_names(AssetKind kind);

// A file of assets/, which is compiled into the program.
struct BuiltIn {
  std::string_view name;
  std::string_view text;
};

// `name` may be in any letter case.
std::optional<BuiltIn> find_built_in(AssetKind kind, std::string_view name);

std::string_view name_of(AssetKind kind);

// The text of a file that travels inside another. Empty if there is none.
struct EmbeddedText {
  std::shared_ptr<const std::string> text;
  std::shared_ptr<const std::string> art;  // Of a level, packed.

  bool operator==(const EmbeddedText& other) const {
    const auto is_same = [](const auto& a, const auto& b) {
      return a == b || (a && b && *a == *b);
    };
    return is_same(text, other.text) && is_same(art, other.art);
  }
};

struct Reference {
  std::string name;
  Path folder;            // What a relative path starts from, if not the working folder.
  Place named_at;         // For the error if there is no such thing.
  ImportChoices import;   // Only for a map.
  EmbeddedText embedded;  // If it has one, nothing is looked for.
};

// Where something was loaded from.
class Origin {
 public:
  // It is new, or came out of a replay.
  struct Unsaved {
    std::string name;
    bool operator==(const Unsaved&) const = default;
  };
  struct BuiltIn {
    std::string name;
    bool operator==(const BuiltIn&) const = default;
  };
  struct Embedded {
    std::string name;
    EmbeddedText text;
    bool operator==(const Embedded&) const = default;
  };
  struct File {
    Path path;
    ImportChoices import;  // Only for a map.
    bool operator==(const File&) const = default;
  };

  Origin() = default;
  template <std::convertible_to<std::variant<Unsaved, BuiltIn, Embedded, File>> Kind>
  Origin(Kind kind) : kind_(std::move(kind)) {}

  bool is_built_in() const { return std::holds_alternative<BuiltIn>(kind_); }
  // Each is null if it is not one.
  const File* file() const { return std::get_if<File>(&kind_); }
  File* file() { return std::get_if<File>(&kind_); }
  const File* map() const;

  // A file's own, without its folder.
  std::string name() const;
  // For messages.
  std::string source() const { return file() != nullptr ? file()->path.string() : name(); }
  // What the paths in it start from. It is empty for the working folder.
  Path folder() const { return file() != nullptr ? file()->path.parent_path() : Path(); }
  ImportChoices import() const { return file() != nullptr ? file()->import : ImportChoices(); }

  // Something that this file names under `key`.
  Reference refer_to(const FileRef& other, const std::string& key) const {
    return {other.name, folder(), {source(), other.line, key}};
  }
  // Finds the same thing again.
  Reference reference() const;

  bool is_file(const Path& other) const {
    return file() != nullptr && full_path(file()->path) == full_path(other);
  }
  // Whichever of its levels, and with whatever choices.
  bool is_same_file(const Origin& other) const {
    return other.file() != nullptr ? name() == other.name() && is_file(other.file()->path)
                                   : *this == other;
  }
  bool operator==(const Origin&) const = default;

 private:
  std::variant<Unsaved, BuiltIn, Embedded, File> kind_;
};

struct LoadedLevel {
  Origin origin;
  std::shared_ptr<const Terrain> terrain;
  std::vector<FileStamp> sources;  // Every file that it was read from.
  std::vector<std::string> notes;  // What could not be taken from a map as it was.
  std::size_t levels_in_file = 1;
  SharedArt art;                 // Null if it has none.
  std::vector<ThingKind> lacks;  // What the user must point out in a map.

  const Level& level() const { return terrain->level(); }
};

struct LoadedTuning {
  Origin origin;
  TuningFile file;
  std::string text;
  std::vector<FileStamp> sources;
};

struct LoadedTape {
  Origin origin;
  Tape tape;
};

LoadedLevel load_level(const Reference& reference);
LoadedTuning load_tuning(const Reference& reference);
LoadedTape load_tape(const Reference& reference);

GameTrace load_game_trace(const Path& path);
Replay load_replay(const Path& path);

// The file of one of the user's own presets, which go by their names as the built-in ones do.
std::optional<Path> own_preset_named(const std::string& name);

// The PresetFinder for the built-in presets.
Tuning find_preset(std::string_view name, const Place& place);

// The tuning that a level was made for, or else the default one. That also stands in, with a
// warning, for a preset that this computer lacks.
LoadedTuning load_tuning_for(const LoadedLevel& level);

// What a file of the user's holds.
enum class FileKind { level, tuning, tape, replay, project, trace };
constexpr std::string_view name_of(FileKind kind) {
  constexpr std::array<std::string_view, 6> names{"level",  "tuning",  "tape",
                                                  "replay", "project", "trace"};
  return names.at(static_cast<std::size_t>(kind));
}
FileKind kind_of_file(const Path& path);
bool is_replay(const Path& path);
bool is_json_name(const Path& path);

inline constexpr std::string_view project_extension = ".jumplab";
bool is_project(const Path& path);

// Of all the files that the window opens.
std::vector<std::string_view> openable_extensions();

struct CatalogueEntry {
  std::string name;
  std::string description;
};

std::vector<CatalogueEntry> built_in_levels();
std::vector<CatalogueEntry> built_in_presets();
// Those that are meant for that view, without the ones that only serve a built-in level.
std::vector<CatalogueEntry> presets_for(View view);
// Each name is a path.
std::vector<CatalogueEntry> presets_in(const Path& folder);

// What the user asked to run. Each part may be left out.
struct SetupRequest {
  std::optional<std::string> level;
  std::optional<std::string> tuning;
  std::optional<std::string> tape;
  std::vector<Setting> settings;
  std::optional<Seed> seed;
  std::optional<LoadedLevel> fallback_level;  // For when neither the request nor its tape has one.
  ImportChoices import;
  std::optional<std::string> game_trace;
  // The texts of `level` and `tuning`, if a project holds them.
  EmbeddedText embedded_level;
  EmbeddedText embedded_tuning;
};

struct Setup {
  LoadedLevel level;
  LoadedTuning tuning;
  bool tuning_chosen = false;  // By the user or their tape, rather than by the level.
  std::vector<Setting> settings;
  Seed seed = default_seed;
  Tape tape;
  std::optional<Replay> replay;  // To show instead of playing.
  std::optional<GameTrace> game_trace;

  Tuning tuning_with_settings() const;
  Start start() const { return {level.terrain, tuning_with_settings(), seed}; }
};

// The request wins over its tape, and the tape over the level.
Setup load_setup(const SetupRequest& request);

// With the level that the replay starts on, and the tuning that it ends with.
Setup load_replay_setup(const Path& path);

}  // namespace jumplab
