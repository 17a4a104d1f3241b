#pragma once

#include "session/workbench/project_keeper.h"
#include "session/workbench/trace_comparer.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// Opens levels, tunings, tapes and replays, and adds their files to `used_files`. One that does
// not open changes nothing, returns false and leaves a notice.
class Opener {
 public:
  Opener(Workbench& bench, ProjectKeeper& project, TraceComparer& trace,
         std::vector<Path>& used_files)
      : bench_(&bench), project_(&project), trace_(&trace), used_files_(&used_files) {}

  // What the command line asked for, which the document already holds.
  void start(const Setup& setup);
  void start(const LoadedProject& project);
  // By built-in name or by path.
  bool open_level(const std::string& name);
  bool open_referred_level(const Reference& reference);
  bool open_next_level();
  // The choices are remembered for that map, by the project if it is one of its own.
  bool open_map(const Path& path, const ImportChoices& choices);
  bool open_tuning(const std::string& name, std::optional<Slot> slot = {}) {
    return open_referred_tuning({name}, slot);
  }
  bool open_referred_tuning(const Reference& reference, std::optional<Slot> slot);
  // A project, a tuning, a level, a tape, a replay or a game's trace, whichever the file holds.
  bool open_file(const Path& path);
  // For the file dialog, to start in that folder.
  FileRequest request_in(const Path& folder);
  // These two first ask, if the open project has changes.
  bool open_project(const Path& path);
  void close_project();
  void resume_level_draft(std::size_t index);
  // To the waiting question. Its answers open things too: a draft, a file anew, the earlier run.
  void answer(std::size_t index);

 private:
  void play_tape(const std::string& name, Document& document);
  void show_trace(const Path& path, Document& document);
  void note_use(const Origin& origin);
  // `leave` is a step of an `Edit`.
  void leave_project(const std::function<void()>& leave);

  Workbench* bench_;
  ProjectKeeper* project_;
  TraceComparer* trace_;
  std::vector<Path>* used_files_;
};

}  // namespace jumplab
