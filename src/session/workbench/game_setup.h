#pragma once

#include "physics/base/view.h"
#include "physics/tuning/parameter.h"
#include "physics/tuning/tuning.h"
#include "session/workbench/shell.h"

namespace jumplab {

class Session;

// What a designer knows of their game before they tune anything. Lengths are in its pixels.
struct GameSetup {
  View view = View::side;
  double tile = default_tile;
  Vec2 hero;
  Vec2 viewport;
  Tuning feel;  // To start from, for whatever tile size.

  // As far as the open project, level and tuning tell.
  static GameSetup of(const Session& session);

  // The hero that `feel` has in this view and at this tile size.
  Vec2 hero_of_feel() const;
  // Throws if a value is out of range.
  Tuning tuning() const;
};

// Writes a project, a tuning and an empty room, and opens them.
FileRequest new_game_request(Session& session, const GameSetup& setup);

// Changes the open project and the open tuning. Returns false, with a notice, if it cannot.
bool apply_to_project(Session& session, const GameSetup& setup);

}  // namespace jumplab
