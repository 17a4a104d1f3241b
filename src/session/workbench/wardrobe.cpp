#include "session/workbench/wardrobe.h"

#include <algorithm>

#include "files/storage/map_loader.h"

namespace jumplab {

const SharedArt& Wardrobe::art_for(const SharedLevel& shown) {
  const Levels& levels = bench_->document().levels();
  const LoadedLevel& saved = levels.open().saved;
  if (shown == dressed_ && saved.art == as_saved_) return art_;
  dressed_ = shown;
  art_ = as_saved_ = saved.art;
  if (!art_ || shown == saved.terrain || shown->level() == saved.level()) return art_;
  art_ = levels.open_had(shown)
             ? std::make_shared<const Art>(art_->after_editing(saved.level(), shown->level()))
             : nullptr;
  return art_;
}

bool Wardrobe::look() {
  const auto changed = std::ranges::count_if(
      sources_, [&](const auto& source) { return watch_.has_changed_from(source.second); });
  if (changed == 0) return false;
  sources_.clear();
  images_ = new_store();
  ++revision_;
  return true;
}

ImageStore Wardrobe::new_store() {
  return ImageStore([this](const std::string& path) {
    sources_[path] = FileStamp::of(path);
    return read_image_file(path);
  });
}

}  // namespace jumplab
