#pragma once

#include <memory>
#include <vector>

#include "files/art/image_store.h"
#include "session/workbench/workbench.h"

namespace jumplab {

// The art of what is open, and the images that it needs.
class Wardrobe {
 public:
  explicit Wardrobe(Workbench& bench) : bench_(&bench) {}
  Wardrobe(const Wardrobe&) = delete;
  Wardrobe& operator=(const Wardrobe&) = delete;
  ~Wardrobe() = default;

  // Null unless that is the open level, before or after an edit, and it has art.
  const SharedArt& art_for(const SharedLevel& shown);
  ImageStore& images() { return images_; }
  // Goes up when what was loaded from the images is out of date.
  int revision() const { return revision_; }

  // Call at intervals. Returns whether another program has saved an image.
  bool look();

 private:
  ImageStore new_store();

  Workbench* bench_;
  std::map<Path, FileStamp> sources_;
  FileWatch watch_{FileWatch::Removal::ignored};
  ImageStore images_ = new_store();
  int revision_ = 0;
  SharedLevel dressed_;
  SharedArt as_saved_;
  SharedArt art_;  // For that.
};

}  // namespace jumplab
