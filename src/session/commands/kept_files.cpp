#include "session/commands/kept_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "files/storage/save_file.h"
#include "physics/base/plural.h"
#include "session/commands/commands.h"

namespace jumplab {
namespace {

// The open level and project, and all that they are read from.
std::vector<Path> files_in_use(const Session& session) {
  const Document& document = session.bench.document();
  std::vector<Path> files;
  const auto add = [&](const std::vector<FileStamp>& sources) {
    for (const FileStamp& source : sources) files.push_back(full_path(source.path));
  };
  add(document.levels().open().saved.sources);
  for (const Slot slot : {Slot::a, Slot::b}) {
    if (const TuningDraft* draft = document.tunings().in(slot)) add(draft->saved.sources);
  }
  if (const LoadedProject* const project = session.project.open()) {
    files.push_back(full_path(project->path()));
    for (const LoadedProject::Member& member : project->members) {
      if (member.origin.file() != nullptr) files.push_back(full_path(member.origin.file()->path));
    }
  }
  std::erase_if(files, [](const Path& file) { return !is_plain_file(file); });
  return files;
}

// Finds the kept file that an upload is a new version of. The user may pick more or fewer of the
// folders around it than they did last time.
class EarlierVersions {
 public:
  explicit EarlierVersions(const Session& session) : home_(full_path(session.bench.page->home)) {
    for (const Path& file : files_in_use(session)) in_use_.emplace(file.filename(), file);
    for (const Path& file : files_matching(home_, "**", {})) kept_.emplace(file.filename(), file);
  }

  // `name` starts at what was picked.
  std::optional<Path> of(const Path& name) const {
    const auto ends_in = [](const Path& path, const Path& end) {
      return ("/" + path.generic_string()).ends_with("/" + end.generic_string());
    };
    const auto only_match = [&](const ByName& files, bool may_be_shorter) {
      std::set<Path> found;
      for (auto [at, end] = files.equal_range(name.filename()); at != end; ++at) {
        const Path& file = at->second;
        if (ends_in(file, name) ||
            (may_be_shorter && ends_in(name, file.lexically_relative(home_)))) {
          found.insert(file);
        }
      }
      return found.size() == 1 ? std::optional(*found.begin()) : std::nullopt;
    };
    if (auto file = only_match(in_use_, !is_plain_file(home_ / name))) return file;
    return is_plain_file(home_ / name) ? home_ / name : only_match(kept_, false);
  }

 private:
  using ByName = std::multimap<Path, Path>;

  Path home_;
  ByName in_use_;
  ByName kept_;
};

// Where each file of the inbox goes. New ones keep their place beside the first that is known.
std::map<Path, Path> destinations(const Session& session, const Path& inbox) {
  const EarlierVersions earlier(session);
  std::map<Path, Path> places;
  std::optional<std::pair<Path, Path>> known;
  const std::vector<Path> files = files_matching(inbox, "**", {});
  for (const Path& file : files) {
    if (const auto kept = earlier.of(file.lexically_relative(inbox))) {
      places[file] = *kept;
      if (!known) known = {file.parent_path(), kept->parent_path()};
    }
  }
  const Path home = full_path(session.bench.page->home);
  for (const Path& file : files) {
    const Path beside =
        known ? (known->second / file.lexically_relative(known->first)).lexically_normal() : Path();
    places.try_emplace(
        file, known && lies_within(beside, home) ? beside : home / file.lexically_relative(inbox));
  }
  return places;
}

}  // namespace

void take_uploads(Session& session, const Path& inbox) {
  Messages& messages = session.bench.messages;
  std::vector<Path> arrived;
  std::vector<Path> replaced;
  const bool has_all = messages.attempt([&] {
    for (const auto& [file, place] : destinations(session, inbox)) {
      if (bring_in(file, place)) replaced.push_back(place);
      arrived.push_back(place);
    }
  });
  if (!has_all || arrived.empty()) return;

  // What is open is reloaded, as if another program had saved it.
  const std::vector<FileStamp>& sources = session.bench.document().levels().open().saved.sources;
  const auto is_a_source = [&](const Path& file) {
    return std::ranges::any_of(sources,
                               [&](const FileStamp& one) { return full_path(one.path) == file; });
  };
  const LoadedProject* const project = session.project.open();
  const auto is_the_project = [&](const Path& file) {
    return project != nullptr && project->origin.is_file(file);
  };
  const bool is_of_open_level =
      std::ranges::none_of(arrived, is_project) &&
      (is_part_of_map(arrived.front()) && std::ranges::none_of(arrived, is_map)
           ? std::ranges::any_of(arrived, is_a_source)
           : std::ranges::any_of(arrived, [&](const Path& file) {
               return session.bench.document().level().origin.is_file(file);
             }));
  const bool is_open = is_of_open_level || std::ranges::any_of(arrived, is_the_project);
  if (is_open && session.bench.mode().in_game()) session.modes.visit_lab();
  is_open ? session.reload_files() : open_dropped(session, arrived);

  if (!replaced.empty()) {
    messages.tell(fmt::format("Replaced {}. File > Kept files has what was there before.",
                              replaced.size() == 1 ? replaced.front().filename().string()
                                                   : counted(std::ssize(replaced), "kept file")));
  } else if (is_open && messages.notices().empty()) {
    messages.tell("That is open already, and has not changed.");
  }
}

std::vector<Path> kept_files(const Workbench& bench) {
  std::vector<Path> files = files_matching(bench.page->home, "**", {});
  if (!bench.user_folder) return files;
  for (const Path& folder : {bench.user_folder->presets(), bench.user_folder->best_runs()}) {
    for (const Path& file : files_matching(folder, "*", {})) {
      if (std::ranges::count(files, file) == 0) files.push_back(file);
    }
  }
  return files;
}

}  // namespace jumplab
