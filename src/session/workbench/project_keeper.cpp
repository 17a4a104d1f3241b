#include "session/workbench/project_keeper.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/storage/built_ins.h"
#include "files/storage/file_pattern.h"
#include "files/storage/map_loader.h"
#include "session/project/project_saver.h"

namespace jumplab {
namespace {

void add_to(Project& project, const Path& path, const Origin& level) {
  if (level.file() == nullptr && !level.is_built_in()) {
    throw InputError({}, "a project names its levels' files, so save this level first");
  }
  project.levels.push_back(named_from(path, level));
  if (level.map() == nullptr) return;
  const ImportChoices chosen = level.import();
  const ImportChoices own{.view = chosen.view, .by_label = chosen.by_label, .world = chosen.world};
  if (own != ImportChoices{}) project.maps[project.levels.back().name] = own;
  if (project.all_maps.named.empty()) project.all_maps.named = chosen.named;
}

// A changed preset, or one that only the user has, becomes a file beside the project.
void save_open_tuning(const Path& project, Document& document) {
  const Origin origin = document.draft().saved.origin;
  const bool is_only_here = origin.file() == nullptr && !origin.is_built_in();
  if (!document.draft().modified() && !is_only_here) return;
  if (document.tunings().open_has_own_file()) return document.save_tuning(origin.file()->path);
  const bool is_b = document.tunings().open_slot() == Slot::b;
  const Path path = new_toml_in(project.parent_path(),
                                project.stem().string() + (is_b ? "-tuning-b" : "-tuning"));
  document.save_tuning(path);
  warn({}, fmt::format("The tuning{} is in {}", is_b ? " B" : "", path.filename().string()));
}

void save_tunings(const Path& project, Document& document) {
  save_open_tuning(project, document);
  if (!document.tunings().other()) return;
  document.swap_tunings();
  try {
    save_open_tuning(project, document);
  } catch (const InputError&) {
    document.swap_tunings();
    throw;
  }
  document.swap_tunings();
}

}  // namespace

bool ProjectKeeper::modified() const {
  return open_ && current() != saved_;
}

bool ProjectKeeper::holds_saved(const Path& path) const {
  return open_ && full_path(path) == full_path(open_->path) && FileStamp::of(stamp_.path) == stamp_;
}

Preferences ProjectKeeper::own_preferences() const {
  Preferences own = *preferences_;
  if (open_) own.presentation = with_look_of(own_look_, own.presentation);
  return own;
}

void ProjectKeeper::take(LoadedProject project, Document& document) {
  if (project.tuning_b &&
      (!open_ || open_->path != project.path || saved_.tuning_b != project.project.tuning_b)) {
    document.choose_tuning(*project.tuning_b, Slot::b);
  }
  if (!open_) own_look_ = preferences_->presentation;
  preferences_->presentation =
      with_look_of(project.project.presentation, preferences_->presentation);
  saved_ = project.project;
  stamp_ = project.stamp;
  open_ = std::move(project);
  bench_->messages.withdraw("project");
}

void ProjectKeeper::close() {
  *preferences_ = own_preferences();
  open_.reset();
  bench_->messages.withdraw("new level");
  bench_->messages.withdraw("project");
}

bool ProjectKeeper::look(Duration elapsed, Document& document) {
  since_look_ += elapsed;
  if (!open_ || since_look_ < std::chrono::milliseconds(400)) return false;
  since_look_ = {};
  Messages& messages = bench_->messages;
  if (!watch_.has_changed_from(stamp_)) return match_patterns_again();
  if (!modified()) {
    messages.attempt([&] { reload(document); });
    return true;
  }
  messages.ask({"project",
                fmt::format("Another program saved {}, and you have changed it here too.",
                            open_->path.filename().string()),
                {{"Keep mine", [] {}}, {"Take theirs", [this, &document] { reload(document); }}}});
  return true;
}

void ProjectKeeper::add_level(const Origin& level) {
  Project project = current();
  add_to(project, open_.value().path, level);
  edit(std::move(project));
}

void ProjectKeeper::add_maps_beside(const Origin& map) {
  const LoadedProject::Member* const member = member_for(map);
  if (member == nullptr) return;
  Project project = current();
  const std::string pattern = Path(member->entry.name)
                                  .replace_filename("*" + Path(map.name()).extension().string())
                                  .generic_string();
  project.levels.push_back({pattern});
  std::erase(project.levels, member->entry);
  if (auto choices = project.maps.extract(member->entry.name)) {
    project.maps[pattern] = choices.mapped();
  }
  edit(std::move(project));
}

void ProjectKeeper::choose_for(const Origin& map, const ImportChoices& choices) {
  Project project = current();
  const std::string own_key = named_from(open_.value().path, map).name;
  const LoadedProject::Member& member = *member_for(map);
  ImportChoices& own = project.maps[is_pattern(member.entry.name) ? own_key : member.entry.name];
  (own.by_label.empty() ? project.maps[member.entry.name] : own).by_label = choices.by_label;
  if (choices.view != member.origin.import().view) own.view = choices.view;
  own.world = choices.world;
  std::erase_if(project.maps, [](const auto& entry) { return entry.second == ImportChoices{}; });
  edit(std::move(project));
}

void ProjectKeeper::add_export(Language language, const Path& file, double tile) {
  Project project = current();
  const FileRef path = named_from(open_.value().path, Origin::File{file});
  std::erase_if(project.exports, [&](const ProjectExport& one) { return one.path == path; });
  project.exports.push_back({language, path, tile});
  edit(std::move(project));
}

void ProjectKeeper::link_kit(const Path& folder) {
  Project project = current();
  project.kit = {full_path(folder)
                     .lexically_proximate(full_path(open_.value().path).parent_path())
                     .generic_string()};
  edit(std::move(project));
}

void ProjectKeeper::save(const Path& path, Document& document) {
  check_project_name(path);
  check_destination(path);
  Project project = open_ ? moved(current(), open_->path, path) : current();
  if (!open_) add_to(project, path, document.level().origin);
  resolve_project(project, path);  // What is wrong with it shows before anything is written.

  const bool names_tuning = !open_ || !project.tuning.empty() || !document.uses_level_tuning();
  save_tunings(path, document);
  const TuningDraft* const a = document.tunings().in(Slot::a);
  const TuningDraft* const b = document.tunings().in(Slot::b);
  if (names_tuning) project.tuning = named_from(path, a->saved.origin);
  project.tuning_b = b != nullptr ? named_from(path, b->saved.origin) : FileRef{};

  LoadedProject saved = resolve_project(std::move(project), path);
  if (!holds_saved(path) || saved.project != saved_) {
    save_project_file(saved, open_ ? open_->path : Path(),
                      holds_saved(path) ? Purpose::save : Purpose::save_as);
  }
  if (!open_) own_look_ = preferences_->presentation;
  saved_ = saved.project;
  stamp_ = FileStamp::of(path);
  open_ = std::move(saved);
  bench_->messages.withdraw("project");
  write_exports(*open_, a->current);
}

Project ProjectKeeper::current() const {
  Project project = open_ ? open_->project : Project{};
  project.presentation = with_look_of(preferences_->presentation, {});
  return project;
}

bool ProjectKeeper::match_patterns_again() {
  constexpr int looks_per_match = 4;  // It may walk through many folders.
  if (++looks_ % looks_per_match != 0 ||
      std::ranges::none_of(open_->project.levels, is_pattern, &FileRef::name)) {
    return false;
  }
  const std::vector<LoadedProject::Member> before = open_->members;
  // If the last match has gone, the list of rooms says so.
  succeeds([&] { edit(open_->project); });
  return open_->members != before;
}

void ProjectKeeper::reload(Document& document) {
  LoadedProject theirs = load_project(open_.value().path);
  if (theirs.tuning && theirs.project.tuning != saved_.tuning) {
    document.choose_tuning(*theirs.tuning, Slot::a);
  }
  if (!theirs.tuning_b && !saved_.tuning_b.empty() && document.tunings().other()) {
    if (document.tunings().open_slot() == Slot::b) document.swap_tunings();
    document.change_tunings("Stop comparing", std::mem_fn(&Tunings::stop_comparing));
  }
  const Origin shown = document.level().origin;
  const LoadedProject::Member* const member = theirs.member_for(shown);
  if (member != nullptr && !document.levels().open().modified()) {
    Reference level = member->origin.reference();
    level.import.level = shown.import().level;
    if (level.import != shown.import()) document.open_level(load_level(level));
  }
  take(std::move(theirs), document);
  bench_->messages.tell("Reloaded " + open_->path.filename().string());
}

}  // namespace jumplab
