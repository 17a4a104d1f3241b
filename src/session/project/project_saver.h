#pragma once

#include <optional>
#include <string>

#include "files/storage/save_file.h"
#include "session/project/project.h"
#include "session/project/project_loader.h"

namespace jumplab {

// How a project at `project` names that file or built-in.
FileRef named_from(const Path& project, const Origin& origin);

// With its paths changed to lead to the same files from another place.
Project moved(Project project, const Path& from, const Path& to);

// Throws if a file of that name would not be taken for a project.
void check_project_name(const Path& path);

// Keeps the comments of the file at `came_from`.
void save_project_file(const LoadedProject& project, const Path& came_from, Purpose purpose);

// The files that `write_exports` would replace, and that are no exports of this user's.
std::vector<Path> in_the_way_of_exports(const LoadedProject& project);
// Those of one slot.
void write_exports(const LoadedProject& project, Slot slot, const Tuning& tuning);

struct NamedTuning {
  std::string name;
  Tuning tuning;
};

// Each is empty if there is none.
struct PackedLooks {
  std::string art;
  std::string hero;
};

// The text of a project that needs no other file, and opens as a playtest of one level. It has the
// viewport, the camera and the effects of `look`.
std::string write_shared_feel(const LoadedLevel& level, const NamedTuning& a,
                              const std::optional<NamedTuning>& b, const Project& look,
                              const PackedLooks& packed = {});

}  // namespace jumplab
