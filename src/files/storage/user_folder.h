#pragma once

#include <optional>

#include "files/storage/files.h"
#include "files/storage/operating_system.h"

namespace jumplab {

// All that Jump Lab keeps for its user from one start to the next.
struct UserFolder {
  Path root;

  Path settings() const { return root / "settings.toml"; }
  Path map_choices() const { return root / "maps.toml"; }
  Path write_log() const { return root / "written.txt"; }
  Path presets() const { return root / "presets"; }
  Path best_runs() const { return root / "best"; }
  Path recovery() const { return root / "recovery"; }
};

inline std::optional<UserFolder> usual_user_folder() {
  const std::optional<Path> config = config_folder();
  return config ? std::optional(UserFolder{*config / "jumplab"}) : std::nullopt;
}

}  // namespace jumplab
