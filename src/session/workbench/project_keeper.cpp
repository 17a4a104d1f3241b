#include "session/workbench/project_keeper.h"

#include <fmt/format.h>

#include "files/storage/files.h"
#include "files/storage/library.h"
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
void save_tuning_beside(const Path& project, Slot slot, Document& document) {
  const TuningDraft* const draft = document.tunings().in(slot);
  if (draft == nullptr) return;
  const Origin origin = draft->origin();
  const bool is_only_here = origin.file() == nullptr && !origin.is_built_in();
  if (!draft->modified() && !is_only_here) return;
  if (document.tunings().has_own_file(slot)) return document.save_tuning(slot, origin.file()->path);

  const bool is_b = slot == Slot::b;
  const Path path = new_toml_in(project.parent_path(),
                                project.stem().string() + (is_b ? "-tuning-b" : "-tuning"));
  document.save_tuning(slot, path);
  warn({}, fmt::format("The tuning{} is in {}", is_b ? " B" : "", path.filename().string()));
}

}  // namespace

Project ProjectKeeper::current() const {
  if (open() != nullptr) return open()->project;
  return {.presentation = with_look_of(preferences_->presentation, {})};
}

Presentation ProjectKeeper::presentation() const {
  const Presentation& own = preferences_->presentation;
  return open() != nullptr ? with_look_of(open()->project.presentation, own) : own;
}

void ProjectKeeper::set_presentation(const Presentation& chosen, std::string_view label) {
  Presentation& own = preferences_->presentation;
  own = open() != nullptr ? with_look_of(own, chosen) : chosen;
  if (open() == nullptr) return;
  Project project = current();
  project.presentation = with_look_of(chosen, {});
  document_->edit_project(std::move(project), label);
}

void ProjectKeeper::add_level(const Origin& level) {
  Project project = current();
  add_to(project, open()->path(), level);
  document_->edit_project(std::move(project), "Add a level");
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
  document_->edit_project(std::move(project), "Add maps");
}

void ProjectKeeper::choose_for(const Origin& map, const ImportChoices& choices) {
  Project project = current();
  const std::string own_key = named_from(open()->path(), map).name;
  const LoadedProject::Member& member = *member_for(map);
  ImportChoices& own = project.maps[is_pattern(member.entry.name) ? own_key : member.entry.name];
  (own.by_label.empty() ? project.maps[member.entry.name] : own).by_label = choices.by_label;
  if (choices.view != member.origin.import().view) own.view = choices.view;
  own.world = choices.world;
  std::erase_if(project.maps, [](const auto& entry) { return entry.second == ImportChoices{}; });
  document_->edit_project(std::move(project), "Map roles");
}

void ProjectKeeper::add_export(Language language, const Path& file, double tile) {
  Project project = current();
  const FileRef path = named_from(open()->path(), Origin::File{file});
  std::erase_if(project.exports, [&](const ProjectExport& one) { return one.path == path; });
  project.exports.push_back({language, path, tile});
  document_->edit_project(std::move(project), "Add an export");
}

void ProjectKeeper::link_kit(const Path& folder) {
  Project project = current();
  project.kit = {full_path(folder)
                     .lexically_proximate(full_path(open()->path()).parent_path())
                     .generic_string()};
  document_->edit_project(std::move(project), "Link the kit");
}

void ProjectKeeper::save(const Path& path) {
  check_project_name(path);
  check_destination(path);
  Document& document = *document_;
  const std::optional<ProjectDraft> draft = document.project();
  Project project = draft ? moved(current(), draft->saved.path(), path) : current();
  if (!draft) add_to(project, path, document.level().origin);
  resolve_project(project, path);  // What is wrong with it shows before anything is written.

  const bool is_own_file = draft && draft->is_saved_in(path);
  const bool names_tuning = !draft || !project.tuning.empty() || !document.uses_level_tuning();
  for (const Slot slot : {Slot::a, Slot::b}) save_tuning_beside(path, slot, document);
  const TuningDraft* const a = document.tunings().in(Slot::a);
  const TuningDraft* const b = document.tunings().in(Slot::b);
  if (names_tuning) project.tuning = named_from(path, a->origin());
  project.tuning_b = b != nullptr ? named_from(path, b->origin()) : FileRef{};

  LoadedProject saved = resolve_project(std::move(project), path);
  if (!is_own_file || saved.project != draft->saved_value()) {
    save_project_file(saved, draft ? draft->saved.path() : Path(),
                      is_own_file ? Purpose::save : Purpose::save_as);
  }
  saved.sources = {FileStamp::of(path)};
  document.note_project_saved(saved);
  write_exports(saved, a->current);
}

}  // namespace jumplab
