#pragma once

#include <optional>
#include <vector>

#include "session/project/game_finder.h"
#include "session/project/project.h"

namespace jumplab {

// The project for a game's folder, which a user may still change before it is written.
struct GameFolder {
  Path folder;
  std::vector<FoundMap> maps;
  HeroSpec hero;  // Its sprite's path is a whole one.

  // None if it holds no map.
  static std::optional<GameFolder> at(const Path& folder);

  Path usual_project() const;
  // Beside it goes a tuning, if the game tells its player's hitbox. Throws if a file is there.
  void write_project(const Path& path) const;
};

}  // namespace jumplab
