#include "session/settings/settings_store.h"

#include "files/toml/comments.h"
#include "session/settings/settings_file.h"

namespace jumplab {

Preferences load_settings(const Path& file) {
  return path_exists(file) ? read_settings_file(read_text_file(file), file.string())
                           : Preferences{};
}

void save_changed_settings(const Path& file, const Preferences& before, const Preferences& after) {
  const std::string old = path_exists(file) ? read_text_file(file) : "";
  const Preferences merged = with_changes(read_settings_file(old, file.string()), before, after);
  make_folder(file.parent_path());
  save_text_file(file, with_comments_of(old, write_settings_file(merged)));
}

}  // namespace jumplab
