#include "pinned/pinned_scenes.h"

#include <fstream>

#include "analysis/history/replay.h"
#include "analysis/trace/tape_player.h"
#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "files/formats/tuning_file.h"
#include "pinned/scene_generator.h"
#include "support/paths.h"

namespace jumplab {

std::vector<PinnedScene> pinned_scenes(Revision revision) {
  const std::filesystem::path file = source_path(
      "tests/data/pinned/revision-" + std::to_string(static_cast<int>(revision)) + ".txt");
  std::vector<PinnedScene> scenes;
  std::ifstream in(file);
  for (PinnedScene scene; in >> std::dec >> scene.seed >> std::hex >> scene.hash;) {
    scenes.push_back(scene);
  }
  if (!in.eof() || scenes.empty()) throw std::runtime_error("cannot read " + file.string());
  return scenes;
}

std::uint64_t play_scene(std::uint32_t seed, Revision revision,
                         const std::function<void(const Simulation&)>& after_each_tick) {
  const GeneratedScene scene = generate_scene(seed, revision);
  const Tape tape = read_tape(scene.tape, "tape");
  Simulation simulation({std::make_shared<const Terrain>(read_level(scene.level, "level")),
                         read_tuning(scene.tuning, "tuning", {}).tuning, tape.seed.value(),
                         revision});
  std::uint64_t hash = 0;
  for (TapePlayer player(tape, simulation); player.ticks_left() > 0;) {
    player.step(simulation);
    for (const std::uint64_t part :
         {std::uint64_t{player_hash(simulation)}, balls_hash(simulation)}) {
      hash = (hash ^ part) * 0x100000001b3U;
    }
    if (after_each_tick) after_each_tick(simulation);
  }
  return hash;
}

}  // namespace jumplab
