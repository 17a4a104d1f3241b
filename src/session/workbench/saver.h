#pragma once

#include "session/workbench/shell.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// For each thing that can be saved: where to, what would be lost there, and how it is written.
// Saved files are added to `used_files`. The saver must outlive its requests.
class Saver {
 public:
  Saver(Workbench& bench, std::vector<Path>& used_files)
      : bench_(&bench), used_files_(&used_files) {}

  FileRequest tuning();
  FileRequest level();
  FileRequest replay();
  // The marked range, or else the run so far, as a tape with `expect` lines.
  FileRequest test();
  FileRequest exported(std::string bytes, std::string_view extension);

  // Which of the two a plain "save" is for: the level in the editor, or if only it has changes.
  bool means_level() const;
  FileRequest level_or_tuning() { return means_level() ? level() : tuning(); }

 private:
  // Every file that can be opened again is written through this.
  std::function<bool(const Path&)> writing(std::function<Notes(Document&, const Path&)> write);
  Path unused_path_for_level(std::string_view extension) const;

  Workbench* bench_;
  std::vector<Path>* used_files_;
};

}  // namespace jumplab
