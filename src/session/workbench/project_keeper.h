#pragma once

#include <optional>

#include "files/storage/file_watch.h"
#include "session/project/project_loader.h"
#include "session/settings/preferences.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// The open project, if there is one. While it is, the camera and the effects in the preferences
// are the project's. Failures are thrown as InputError, and a `Document` is one of an `Edit`.
class ProjectKeeper {
 public:
  ProjectKeeper(Workbench& bench, Preferences& preferences)
      : bench_(&bench), preferences_(&preferences) {}

  // With the changes that are not saved yet. Null if none is open.
  const LoadedProject* open() const { return open_ ? &*open_ : nullptr; }
  const LoadedProject::Member* member_for(const Origin& level) const {
    return open_ ? open_->member_for(level) : nullptr;
  }
  // Which tunings are open does not count, since trying others is everyday use.
  bool modified() const;
  bool holds_saved(const Path& path) const;
  // Whether that file is its tuning A, which its exports are made from.
  bool has_tuning_in(const Path& path) const {
    return open_ && open_->tuning && open_->tuning->origin.is_file(path);
  }
  // With the camera and the effects as they are now. If none is open, it has only those.
  Project current() const;
  // As they are to be saved: with the user's own camera and effects.
  Preferences own_preferences() const;

  // The document must hold its level and its tuning A already.
  void take(LoadedProject project, Document& document);
  void close();
  // Follows its file, and the files that its patterns match. Returns whether anything had changed.
  bool look(Duration elapsed, Document& document);

  void edit(Project project) { open_ = resolve_project(std::move(project), open_.value().path); }
  void add_level(const Origin& level);
  // The pattern for all maps of its kind in its folder takes the place of this one.
  void add_maps_beside(const Origin& map);
  // The view holds for that map. The roles hold for all that the same entry of `levels` names,
  // unless it has some of its own.
  void choose_for(const Origin& map, const ImportChoices& choices);
  void add_export(Language language, const Path& file, double tile);
  void link_kit(const Path& folder);

  // With no project open, it makes one of what is. Changed tunings are saved too, and the exports
  // written.
  void save(const Path& path, Document& document);

 private:
  // Returns whether its files are others now.
  bool match_patterns_again();
  void reload(Document& document);

  Workbench* bench_;
  Preferences* preferences_;
  std::optional<LoadedProject> open_;
  Project saved_;
  FileStamp stamp_;
  Presentation own_look_;
  FileWatch watch_;
  Duration since_look_{};
  int looks_ = 0;
};

}  // namespace jumplab
