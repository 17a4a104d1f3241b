#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/calibration/game_trace.h"
#include "files/storage/library.h"

namespace jumplab {

// What the user asked to run. Each part may be left out.
struct SetupRequest {
  std::optional<std::string> level;
  std::optional<std::string> tuning;
  std::optional<std::string> tape;
  std::vector<Setting> settings;
  std::optional<Seed> seed;
  std::optional<LoadedLevel> fallback_level;  // For when neither the request nor its tape has one.
  ImportChoices import;
  std::optional<std::string> game_trace;
  // The texts of `level` and `tuning`, if a project holds them.
  EmbeddedText embedded_level;
  EmbeddedText embedded_tuning;
};

struct Setup {
  LoadedLevel level;
  LoadedTuning tuning;
  bool tuning_chosen = false;  // By the user or their tape, rather than by the level.
  std::vector<Setting> settings;
  Seed seed = default_seed;
  Tape tape;
  std::optional<Replay> replay;  // To show instead of playing.
  std::optional<GameTrace> game_trace;

  Tuning tuning_with_settings() const;
  Start start() const { return {level.terrain, tuning_with_settings(), seed}; }
};

// The request wins over its tape, and the tape over the level.
Setup load_setup(const SetupRequest& request);

// With the level that the replay starts on, and the tuning that it ends with.
Setup load_replay_setup(const Path& path);

}  // namespace jumplab
