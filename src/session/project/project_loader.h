#pragma once

#include <optional>
#include <vector>

#include "files/storage/library.h"
#include "session/project/project.h"

namespace jumplab {

// A project, with the files that it names found.
struct LoadedProject {
  struct Member {
    Origin origin;  // With all that the project has chosen for it.
    FileRef entry;  // Of `levels`, that it is by.

    bool operator==(const Member&) const = default;
  };

  Origin origin;
  Project project;
  std::vector<FileStamp> sources;
  std::vector<Member> members;
  std::optional<LoadedTuning> tuning;
  std::optional<LoadedTuning> tuning_b;

  const Path& path() const { return origin.file()->path; }
  std::optional<Path> kit_folder() const;

  // So that an error in loading it names the line of the project.
  Reference reference_to(const Member& member) const;
  // Null if that file or built-in level is none of its own.
  const Member* member_for(const Origin& level) const;
};

LoadedProject load_project(const Path& path);
// For a project that is at `path`, or is to be. Throws if a tuning does not load, or a pattern
// matches nothing.
LoadedProject resolve_project(Project project, const Path& path);

// The same for a project that must stay open: where it would throw, what was found before stays.
LoadedProject with_what_is_found(LoadedProject project);

// With the project's first level that loads, and its tuning. The request wins over the project.
Setup load_project_setup(const LoadedProject& project, SetupRequest request);

}  // namespace jumplab
