#pragma once

#include <vector>

#include "files/storage/files.h"

namespace jumplab {

// What `WebPage::download` does.
void download(const Path& saved, const std::vector<Path>& files);

}  // namespace jumplab
