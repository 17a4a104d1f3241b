#pragma once

#include "files/kit/kit.h"
#include "session/workbench/project_keeper.h"
#include "session/workbench/shell.h"
#include "session/workbench/wardrobe.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// What a browser downloads of a kit. It cannot see the folder that the kit is going to.
enum class KitDownload { for_a_game, as_a_project, tuning_only };

// For each thing that can be saved: where to, what would be lost there, and how it is written.
// Saved files are added to `used_files`. The saver must outlive its requests.
class Saver {
 public:
  Saver(Workbench& bench, ProjectKeeper& project, Wardrobe& wardrobe, std::vector<Path>& used_files)
      : bench_(&bench), project_(&project), wardrobe_(&wardrobe), used_files_(&used_files) {}

  FileRequest tuning();
  FileRequest level();
  FileRequest project();
  // The level and the tunings in one file, for a playtester.
  FileRequest shared_feel();
  FileRequest replay();
  // The marked range, or else the run so far, as a tape with `expect` lines.
  FileRequest test();
  FileRequest exported(std::string bytes, std::string_view extension);
  // The open tuning as code, which the project then writes again on each save.
  FileRequest exported_by_project(Language language, double tile);

  // A kit with the open tuning, which the project may then keep up to date.
  FileRequest kit(Engine engine, double tile, bool link, KitDownload download = {});

  // What a plain "save" is for: the level in the editor, or if only it has changes. Otherwise the
  // project if one is open, and else the tuning.
  FileKind meant() const;
  FileRequest what_is_meant();
  // In a browser, hands out all that has been saved under that name.
  void download(const Path& saved, KitDownload part = {}) const;

 private:
  // Every file that can be opened again is written through this.
  std::function<bool(const Path&)> writing(std::function<void(Document&, const Path&)> write);
  Path unused_path_for_level(std::string_view extension) const;
  // Says what `write` has replaced. In a browser it also downloads the file, and those that go with
  // it.
  void report_saving(const Path& path, const std::function<void()>& write, KitDownload part = {});
  void offer_to_add(const Origin& level);
  void offer_maps_beside(const Origin& map);

  Workbench* bench_;
  ProjectKeeper* project_;
  Wardrobe* wardrobe_;
  std::vector<Path>* used_files_;
};

}  // namespace jumplab
