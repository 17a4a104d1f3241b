#include "session/document/reloader.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/maps/readers.h"

namespace jumplab {
namespace {

// Names what both have changed. It is empty if taking theirs loses nothing.
template <typename T>
std::string clashes_of(const Draft<T>& draft, const T& /*theirs*/) {
  return draft.modified() ? "it" : "";
}

// Only a tuning is merged, value by value.
std::string clashes_of(const TuningDraft& draft, const Tuning& theirs) {
  return keys_that_differ(merged_with(draft, theirs, Winner::theirs),
                          merged_with(draft, theirs, Winner::mine));
}

}  // namespace

template <typename T>
void Reloader::reload(Draft<T> draft) {
  typename Draft<T>::Loaded on_disk;
  try {
    on_disk = Codec<T>::load_again(draft);
  } catch (const MissingFile& error) {
    draft.saved.sources.push_back({error.path()});  // It is tried again once that is there.
    document_->rebase(draft.saved);
    throw;
  }
  const std::string subject = on_disk.origin.reference().name;
  const T& theirs = Codec<T>::value_of(on_disk);
  messages_->withdraw(subject);
  if (theirs == draft.saved_value() || theirs == draft.current) return document_->rebase(on_disk);

  const auto take = [this, on_disk](Winner winner) {
    if (document_->take(on_disk, winner)) messages_->tell("Reloaded " + on_disk.origin.name());
  };
  const std::string clashes = clashes_of(draft, theirs);
  if (clashes.empty()) return take(Winner::theirs);
  messages_->ask({subject,
                  fmt::format("Another program saved {}, and you have changed {} here too. Undo "
                              "brings yours back if you take theirs.",
                              on_disk.origin.name(), clashes),
                  {{"Take theirs", [take] { take(Winner::theirs); }},
                   {"Keep mine", [take] { take(Winner::mine); }}}});
}

template <typename T>
bool Reloader::look_at(const Draft<T>& draft) {
  // The watch must see each of them.
  const auto changed = std::ranges::count_if(draft.saved.sources, [&](const FileStamp& source) {
    return watch_.has_changed_from(source);
  });
  if (changed > 0) messages_->attempt([&] { reload(draft); });
  return changed > 0;
}

bool Reloader::look() {
  const Tunings& tunings = document_->tunings();
  bool any = look_at(tunings.open());
  if (tunings.other() && !tunings.other()->origin().is_same_file(tunings.open().origin())) {
    any = look_at(*tunings.other()) || any;
  }
  any = look_at(document_->levels().open()) || any;
  return (document_->project() && look_at(*document_->project())) || any;
}

}  // namespace jumplab
