#pragma once

#include "files/storage/save_file.h"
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
void write_exports(const LoadedProject& project, const Tuning& tuning);

}  // namespace jumplab
