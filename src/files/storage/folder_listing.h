#pragma once

#include <vector>

#include "files/storage/files.h"
#include "files/text/words.h"

namespace jumplab {

struct FolderEntry {
  Path path;
  bool is_folder = false;
};

// Its folders, then its files that have one of `extensions`, each by name. Hidden ones are left
// out. A folder that cannot be read is empty.
std::vector<FolderEntry> list_folder(const Path& folder, Names extensions);

std::vector<Path> toml_files_in(const Path& folder);

}  // namespace jumplab
