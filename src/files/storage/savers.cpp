#include "files/storage/savers.h"

#include <fmt/format.h>

#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "files/formats/tuning_file.h"
#include "files/storage/map_loader.h"
#include "files/text/input_limits.h"
#include "files/toml/comments.h"

namespace jumplab {
namespace {

void lead_from_new_folder(FileRef& ref, AssetKind kind, const Origin& from, const Path& to) {
  if (ref.empty() || find_built_in(kind, ref.name) || Path(ref.name).is_absolute()) {
    return;
  }
  const Path old_folder = full_path(from.built_in() ? Path("any") : from.path).parent_path();
  const Path new_folder = full_path(to).parent_path();
  if (old_folder != new_folder) {
    ref.name = (old_folder / ref.name).lexically_proximate(new_folder).generic_string();
  }
}

std::string description_in(const std::string& text) {
  try {
    return read_tuning(text, "", find_preset).description;
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

LoadedLevel save_level_file(const Path& path, const LoadedLevel& level) {
  const bool is_a_source =
      is_map(level.origin.path) && std::ranges::any_of(level.sources, [&](const FileStamp& source) {
        return full_path(source.path) == full_path(path);
      });
  if (is_map(path) || is_a_source) {
    throw InputError({path.string()}, "a map is never written; save the level as a .toml file");
  }

  Level written = level.level();
  lead_from_new_folder(written.tuning, AssetKind::preset, level.origin, path);
  lead_from_new_folder(written.next, AssetKind::level, level.origin, path);
  const Path commented =
      is_plain_file(path) || is_map(level.origin.path) ? path : level.origin.path;
  const std::string text = with_comments_of(text_or_nothing(commented), write_level(written));
  if (text.size() > max_file_bytes) {
    throw InputError({path.string()},
                     fmt::format("was not saved: it would be over the limit of {} MB a file",
                                 max_file_bytes >> 20U));
  }
  const Notes notes = save_text_file(path, text);
  return {{path.filename().string(), path},
          written == level.level() ? level.terrain
                                   : std::make_shared<const Terrain>(std::move(written)),
          {FileStamp::of(path)},
          {},
          notes};
}

LoadedTuning save_tuning_file(const Path& path, const Tuning& tuning,
                              const LoadedTuning& came_from) {
  refuse_to_overwrite_map(path);
  // What a preset says of itself would not be true of the user's own numbers.
  std::string earlier = came_from.origin.built_in() ? "" : came_from.text;
  if (is_plain_file(path)) earlier = text_or_nothing(path);
  const TuningFile file{tuning, description_in(earlier)};
  std::string text = rewrite_tuning(std::move(earlier), file, find_preset);
  const Notes notes = save_text_file(path, text);
  return {{path.filename().string(), path}, file, std::move(text), FileStamp::of(path), notes};
}

std::array<Path, 3> test_bundle_paths(const Path& tape) {
  return {Path(tape).replace_extension(".level.toml"), Path(tape).replace_extension(".tuning.toml"),
          tape};
}

void save_test_bundle(const Path& tape, Excerpt test) {
  const std::array<Path, 3> paths = test_bundle_paths(tape);
  test.tape.level = {paths[0].filename().string()};
  test.tape.tuning = {paths[1].filename().string()};
  test.tape.seed = test.start.seed;
  save_file(paths[0], write_level(test.start.terrain->level()));
  save_file(paths[1], write_tuning({test.start.tuning}));
  save_file(tape,
            "# Run it with: jumplab sim --trace none --tape THIS_FILE\n" + write_tape(test.tape));
}

}  // namespace jumplab
