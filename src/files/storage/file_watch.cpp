#include "files/storage/file_watch.h"

#include <utility>

namespace jumplab {

bool FileWatch::has_changed_from(const FileStamp& known) {
  const FileStamp now = FileStamp::of(known.path);
  if (now == known && removal_ == Removal::counts) {
    sightings_.erase(known.path);  // It may go again.
  }
  if (now == known || (!now.exists && removal_ == Removal::ignored)) return false;
  Sighting& last = sightings_[known.path];
  if (last.stamp == now) return !std::exchange(last.reported, true);
  last = {now};
  return false;
}

}  // namespace jumplab
