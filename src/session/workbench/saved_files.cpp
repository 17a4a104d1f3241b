#include "session/workbench/saved_files.h"

#include <set>

#include "files/storage/file_pattern.h"
#include "files/storage/occupant.h"
#include "files/storage/savers.h"

namespace jumplab {
namespace {

// But for its maps, which the user has.
std::vector<Path> files_of(const LoadedProject& project) {
  std::set<Path> files{full_path(project.path())};
  const auto add = [&](const Path& path) {
    if (is_plain_file(path) && !is_part_of_map(path)) files.insert(full_path(path));
  };
  const auto add_file_of = [&](const Origin& origin) {
    if (origin.file() != nullptr) add(origin.file()->path);
  };
  if (project.tuning) add_file_of(project.tuning->origin);
  if (project.tuning_b) add_file_of(project.tuning_b->origin);
  for (const LoadedProject::Member& member : project.members) add_file_of(member.origin);
  for (const ProjectExport& one : project.project.exports) {
    add(project.path().parent_path() / one.path.name);
  }
  return {files.begin(), files.end()};
}

}  // namespace

std::vector<Path> files_saved_as(const Path& saved, const ProjectKeeper& project) {
  if (is_folder(saved)) {
    std::vector<Path> files = files_matching(saved, "**", {});
    std::erase_if(files, [](const Path& file) { return file.extension() == ".bak"; });
    return files;
  }
  if (project.open() != nullptr && project.open()->origin.is_file(saved))
    return files_of(*project.open());
  if (saved.extension() != ".tape") return {saved};
  const auto bundle = test_bundle_paths(saved);
  return {bundle.begin(), bundle.end()};
}

}  // namespace jumplab
