#include "files/storage/savers.h"

#include <fmt/format.h>

#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "files/formats/tuning_file.h"
#include "files/formats/tuning_json.h"
#include "files/storage/map_loader.h"
#include "files/text/input_error.h"
#include "files/toml/comments.h"

namespace jumplab {
namespace {

void lead_from_new_folder(FileRef& ref, AssetKind kind, const Origin& from, const Path& to) {
  if (ref.empty() || find_built_in(kind, ref.name) || Path(ref.name).is_absolute()) return;
  const Path old_folder = full_path(from.folder() / "any").parent_path();
  if (kind == AssetKind::preset && !is_plain_file(old_folder / ref.name) &&
      !Path(ref.name).has_extension()) {
    if (own_preset_named(ref.name) || !is_plain_file(old_folder / (ref.name + ".toml"))) return;
    ref.name += ".toml";
  }
  const Path new_folder = full_path(to).parent_path();
  if (old_folder != new_folder) {
    ref.name = (old_folder / ref.name).lexically_proximate(new_folder).generic_string();
  }
}

std::optional<TuningFile> tuning_in(const std::string& text) {
  std::optional<TuningFile> file;
  succeeds([&] { file = read_tuning(text, "", find_preset); });
  return file;
}

std::string json_with_description(const TuningFile& file) {
  JsonOutput json = tuning_json(file.tuning);
  if (!file.description.empty()) json["description"] = file.description;
  return json_text(json);
}

}  // namespace

LoadedLevel save_level_file(const Path& path, const LoadedLevel& level, Purpose purpose) {
  if (is_map(path)) {
    throw InputError({path.string()}, "a map is never written; save the level as a .toml file");
  }

  Level written = level.level();
  lead_from_new_folder(written.tuning, AssetKind::preset, level.origin, path);
  lead_from_new_folder(written.next, AssetKind::level, level.origin, path);
  const Origin::File* const from = level.origin.file();
  const bool is_import = level.origin.map() != nullptr;
  std::string commented = from != nullptr ? text_or_nothing(is_import ? path : from->path) : "";
  if (is_import && (purpose == Purpose::save_as || tuning_in(commented))) commented.clear();
  const std::string text =
      with_line_ends_of(path, with_comments_of(commented, write_level(written)));
  if (text.size() > max_file_bytes) {
    throw InputError({path.string()},
                     fmt::format("was not saved: it would be over the limit of {} MB a file",
                                 max_file_bytes >> 20U));
  }
  save_file(path, text, purpose);
  const auto terrain = written == level.level()
                           ? level.terrain
                           : std::make_shared<const Terrain>(std::move(written));
  return {Origin::File{path}, terrain, {FileStamp::of(path)}};
}

LoadedTuning save_tuning_file(const Path& path, const Tuning& tuning, const LoadedTuning& came_from,
                              Purpose purpose) {
  std::string earlier = text_or_nothing(path);
  if (earlier.empty() ||
      !(came_from.origin.is_file(path) || (purpose != Purpose::save_as && tuning_in(earlier)))) {
    // What a preset says of itself would not be true of the user's own numbers.
    earlier = came_from.origin.file() == nullptr ? "" : came_from.text;
  }

  TuningFile file = tuning_in(earlier).value_or(TuningFile{});
  file.tuning = tuning;
  std::string text = is_json_name(path) ? json_with_description(file)
                                        : with_comments_of(earlier, write_tuning(file));
  save_file(path, with_line_ends_of(path, text), purpose);
  return {Origin::File{path}, file, std::move(text), {FileStamp::of(path)}};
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
  const std::array contents{
      write_level(test.start.terrain->level()), write_tuning({test.start.tuning}),
      "# Run it with: jumplab sim --trace none --tape THIS_FILE\n" + write_tape(test.tape)};

  std::ranges::for_each(paths, check_destination);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    save_file(paths.at(index), contents.at(index), Purpose::save_as);
  }
}

}  // namespace jumplab
