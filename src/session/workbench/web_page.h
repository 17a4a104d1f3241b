#pragma once

#include <functional>
#include <vector>

#include "files/storage/files.h"

namespace jumplab {

// In a browser the program's files are the page's own. This is how they come in and go out.
struct WebPage {
  enum class Pick { files, folder };

  // What the user picks arrives later, as a drop.
  std::function<void(Pick)> pick;
  // Several `files` go out as one zip, which is named after the file or folder that was `saved`.
  std::function<void(const Path& saved, const std::vector<Path>& files)> download;
};

}  // namespace jumplab
