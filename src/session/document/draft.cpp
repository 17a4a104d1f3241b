#include "session/document/draft.h"

#include <algorithm>

#include "files/formats/level_file.h"
#include "session/project/project_file.h"

namespace jumplab {

std::string keys_that_differ(const Tuning& a, const Tuning& b) {
  constexpr int most_named = 3;
  std::string keys;
  int count = 0;
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(a) == parameter.get(b) || ++count > most_named) continue;
    keys.append(keys.empty() ? "" : ", ").append(parameter.key);
  }
  return count > most_named ? keys + " and " + std::to_string(count - most_named) + " more" : keys;
}

Tuning merged_with(const TuningDraft& draft, const Tuning& theirs, Winner winner) {
  Tuning merged = draft.current;
  for (const Parameter& parameter : parameters()) {
    const Value before = parameter.get(draft.saved_value());
    if (parameter.get(theirs) != before &&
        (winner == Winner::theirs || parameter.get(merged) == before)) {
      parameter.set(merged, parameter.get(theirs));
    }
  }
  return merged;
}

LoadedTuning Codec<Tuning>::load_again(const TuningDraft& draft) {
  return load_tuning(draft.origin().reference());
}

std::string Codec<Tuning>::clashes(const TuningDraft& draft, const Tuning& theirs) {
  return keys_that_differ(merged_with(draft, theirs, Winner::theirs),
                          merged_with(draft, theirs, Winner::mine));
}

std::string Codec<Tuning>::write(const Tuning& tuning) {
  return write_tuning({tuning});
}

LoadedTuning Codec<Tuning>::read(const std::string& text, const Origin& origin,
                                 const std::string& source) {
  return {origin, read_tuning(text, source, find_preset), text};
}

LoadedLevel Codec<SharedLevel>::load_again(const LevelDraft& draft) {
  LoadedLevel on_disk = load_level(draft.origin().reference());
  // Levels are compared by their address, so an equal one must be the same one.
  for (const SharedLevel& known : {draft.current, draft.saved.terrain}) {
    if (known && on_disk.level() == known->level()) on_disk.terrain = known;
  }
  for (const std::string& note : on_disk.notes) {
    if (std::ranges::count(draft.saved.notes, note) == 0) warn({on_disk.origin.name()}, note);
  }
  return on_disk;
}

std::string Codec<SharedLevel>::clashes(const LevelDraft& draft, const SharedLevel& /*theirs*/) {
  return draft.modified() ? "it" : "";
}

std::string Codec<SharedLevel>::write(const SharedLevel& level) {
  return write_level(level->level());
}

LoadedLevel Codec<SharedLevel>::read(const std::string& text, const Origin& origin,
                                     const std::string& source) {
  return {origin, std::make_shared<const Terrain>(read_level(text, source))};
}

LoadedProject Codec<Project>::load_again(const ProjectDraft& draft) {
  return load_project(draft.saved.path());
}

std::string Codec<Project>::clashes(const ProjectDraft& draft, const Project& /*theirs*/) {
  return draft.modified() ? "it" : "";
}

std::string Codec<Project>::write(const Project& project) {
  return write_project(project);
}

LoadedProject Codec<Project>::read(const std::string& text, const Origin& origin,
                                   const std::string& source) {
  return with_what_is_found({origin, read_project(text, source)});
}

}  // namespace jumplab
