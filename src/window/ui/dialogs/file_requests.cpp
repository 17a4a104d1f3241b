#include "window/ui/dialogs/file_requests.h"

#include <fmt/format.h>

#include "files/storage/map_loader.h"
#include "files/storage/test_bundle.h"

namespace jumplab {
namespace {

Path unused_path_for_level(const Workbench& bench, std::string_view extension) {
  return unused_path({}, Path(bench.document().level().origin.name).stem().string(), extension);
}

}  // namespace

FileRequest request_to_open(Workbench& bench) {
  const Origin level = bench.document().level().origin;
  return {.title = "Open",
          .explanation =
              "A tuning, a level, a Tiled or LDtk map, a tape or a replay. You can also drop one "
              "on the window.",
          .suggestion = level.built_in() ? Path(".") : full_path(level.path).parent_path(),
          .extensions = {".toml", ".tape", ".replay", ".tmx", ".tmj", ".json", ".ldtk"},
          .act = [&bench](const Path& path) { return bench.open_file(path); }};
}

FileRequest request_to_save_tuning(Workbench& bench) {
  const Origin origin = bench.document().draft().saved.origin;
  const Path presets = bench.user_folder() ? bench.user_folder()->presets() : Path();
  const std::string stem = "my-" + origin.name;
  const Path plain = presets / (stem + ".toml");
  const Path fresh = path_exists(plain) ? unused_path(presets, stem, ".toml") : plain;
  return {.title = "Save the tuning",
          .explanation = "Tunings in My presets show in the Preset menu.",
          .suggestion = origin.built_in() ? fresh : origin.path,
          .extensions = {".toml"},
          .in_the_way =
              [&bench](const Path& path) { return bench.document().would_lose_content(path); },
          .act = [&bench](const Path& path) { return bench.save_tuning(path); }};
}

FileRequest request_to_save_level(Workbench& bench) {
  const Origin origin = bench.document().level().origin;
  const bool is_copy = origin.built_in() || is_map(origin.path);
  const std::string stem = (origin.built_in() ? "my-" : "") + Path(origin.name).stem().string();
  const Path plain = origin.path.parent_path() / (stem + ".toml");
  const Path fresh = path_exists(plain) ? unused_path(plain.parent_path(), stem, ".toml") : plain;
  return {.title = "Save the level",
          .explanation =
              is_map(origin.path) ? "As a level file of its own. The map stays as it is." : "",
          .suggestion = is_copy ? fresh : origin.path,
          .extensions = {".toml"},
          .in_the_way =
              [&bench](const Path& path) {
                return !is_map(path) && bench.document().level_would_lose_content(path);
              },
          .act = [&bench](const Path& path) { return bench.save_level(path); }};
}

FileRequest request_to_save_replay(Workbench& bench) {
  return {.title = "Save a replay",
          .explanation = "The whole run as it was played, in one file that needs nothing else.",
          .suggestion = unused_path_for_level(bench, ".replay"),
          .extensions = {".replay"},
          .in_the_way = path_exists,
          .act = [&bench](const Path& path) { return bench.save_replay(path); }};
}

FileRequest request_to_save_test(Workbench& bench) {
  return {.title = "Save as test",
          .explanation = fmt::format(
              "A tape that expects {} to go as it was played. Its level and tuning are saved "
              "beside it.",
              bench.run().marked() ? "the marked range" : "the run up to the shown tick"),
          .suggestion = unused_path_for_level(bench, ".tape"),
          .extensions = {".tape"},
          .in_the_way =
              [](const Path& tape) {
                return std::ranges::any_of(test_bundle_paths(tape), path_exists);
              },
          .act = [&bench](const Path& path) { return bench.save_test(path); }};
}

FileRequest request_to_save_export(Workbench& bench, std::string text, std::string_view extension) {
  return {.title = "Save the export",
          .suggestion = Path("tuning").concat(extension),
          .extensions = {extension},
          .in_the_way = path_exists,
          .act = [&bench, text = std::move(text)](const Path& path) {
            return bench.save_bytes(path, text);
          }};
}

}  // namespace jumplab
