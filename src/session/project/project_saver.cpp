#include "session/project/project_saver.h"

#include <fmt/format.h>

#include "files/storage/built_ins.h"
#include "files/toml/comments.h"
#include "session/project/project_file.h"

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

void write_exports(const LoadedProject& project, const Tuning& tuning) {
  for (const ProjectExport& one : project.project.exports) {
    const Path path = project.path().parent_path() / one.path.name;
    const double tile =
        one.tile.value_or(project.project.all_maps.tile.value_or(tuning.world.tile));
    make_folder(folder_of(path));
    save_file(path, export_tuning(tuning, one.language, tile), Purpose::output);
  }
}

}  // namespace jumplab
