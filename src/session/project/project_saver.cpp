#include "session/project/project_saver.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/formats/level_file.h"
#include "files/formats/tuning_file.h"
#include "files/storage/library.h"
#include "files/text/input_error.h"
#include "files/toml/comments.h"

namespace jumplab {
namespace {

Path folder_of(const Path& file) {
  return full_path(file).parent_path();
}

}  // namespace

FileRef named_from(const Path& project, const Origin& origin) {
  if (origin.file() == nullptr) return {origin.name()};
  return {(folder_of(origin.file()->path) / origin.name())
              .lexically_proximate(folder_of(project))
              .generic_string()};
}

Project moved(Project project, const Path& from, const Path& to) {
  if (folder_of(from) == folder_of(to)) return project;
  const auto lead_there = [&](std::string& path) {
    if (Path(path).is_absolute() || project.files.contains(path)) return;
    path = (folder_of(from) / path)
               .lexically_normal()
               .lexically_proximate(folder_of(to))
               .generic_string();
  };
  for (FileRef* const tuning : {&project.tuning, &project.tuning_b}) {
    if (!tuning->empty() && !find_built_in(AssetKind::preset, tuning->name)) {
      lead_there(tuning->name);
    }
  }
  for (FileRef& level : project.levels) {
    if (!find_built_in(AssetKind::level, level.name)) lead_there(level.name);
  }
  if (!project.kit.empty()) lead_there(project.kit.name);
  if (!project.hero.sprite.empty()) lead_there(project.hero.sprite.name);
  for (ProjectExport& one : project.exports) lead_there(one.path.name);
  for (const auto& [old_path, choices] : std::exchange(project.maps, {})) {
    std::string path = old_path;
    lead_there(path);
    project.maps[path] = choices;
  }
  return project;
}

void check_project_name(const Path& path) {
  if (is_project(path)) return;
  throw InputError({path.string()},
                   fmt::format("a project's name must end in {}", project_extension));
}

void save_project_file(const LoadedProject& project, const Path& came_from, Purpose purpose) {
  const std::string text =
      with_comments_of(text_or_nothing(came_from), write_project(project.project));
  save_file(project.path(), with_line_ends_of(project.path(), text), purpose);
}

std::vector<Path> in_the_way_of_exports(const LoadedProject& project) {
  std::vector<Path> found;
  for (const ProjectExport& one : project.project.exports) {
    const Path path = project.path().parent_path() / one.path.name;
    if (is_plain_file(path) && !holds_earlier_output(path)) found.push_back(path);
  }
  return found;
}

void write_exports(const LoadedProject& project, Slot slot, const Tuning& tuning) {
  // A link may have been made since the project was opened.
  if (!project.project.exports.empty()) resolve_project(project.project, project.path());
  for (const ProjectExport& one : project.project.exports) {
    if (one.tuning != slot) continue;
    const Path path = project.path().parent_path() / one.path.name;
    const double tile =
        one.tile.value_or(project.project.all_maps.tile.value_or(tuning.world.tile));
    make_folder(folder_of(path));
    save_file(path, export_tuning(tuning, one.language, tile), Purpose::output);
  }
}

std::string write_shared_feel(const LoadedLevel& level, const NamedTuning& a,
                              const std::optional<NamedTuning>& b, const Project& look,
                              const PackedLooks& packed) {
  Project project;
  project.playtest = true;
  project.viewport = look.viewport;
  project.presentation = look.presentation;
  const bool have_own_names = !b || b->name != a.name;
  project.tuning = project.embed(have_own_names ? a.name : "A", write_tuning({a.tuning}));
  if (b) {
    project.tuning_b = project.embed(have_own_names ? b->name : "B", write_tuning({b->tuning}));
  }

  Level alone = level.level();
  alone.tuning = alone.next = {};
  project.levels = {project.embed(Path(level.origin.name()).stem().string(), write_level(alone))};
  if (!packed.art.empty()) {
    project.files[project.levels.front().name].art =
        std::make_shared<const std::string>(packed.art);
  }
  if (!packed.hero.empty()) project.hero.sprite = project.embed("hero", packed.hero);

  std::string text = "# Drop this file on Jump Lab to play it.\n" + write_project(project);
  if (text.size() > max_file_bytes) {
    throw InputError(
        {}, fmt::format("it would be over the limit of {} MB a file", max_file_bytes >> 20U));
  }
  return text;
}

}  // namespace jumplab
