// Checks the pinned scenes and the stored replays, with little to build for a second compiler.
//
//   same_bits tests/data

#include <iostream>

#include "files/storage/library.h"
#include "pinned/pinned_scenes.h"

namespace jumplab {
namespace {

struct Score {
  int passed = 0;
  int failed = 0;

  void add(bool same, const std::string& what) {
    ++(same ? passed : failed);
    if (!same) std::cout << what << " plays differently\n";
  }
};

Score check_all_in(const Path& data) {
  Score score;
  for (const PinnedScene& scene : read_pinned_scenes(data / "pinned/scenes.txt")) {
    score.add(play_scene(scene.seed) == scene.hash, "scene " + std::to_string(scene.seed));
  }
  for (const auto& file : std::filesystem::directory_iterator(data / "replays")) {
    score.add(verify(load_replay(file)).same(), file.path().string());
  }
  return score;
}

}  // namespace
}  // namespace jumplab

int main(int argc, char** argv) try {
  const jumplab::Score score = jumplab::check_all_in(argc > 1 ? argv[1] : "tests/data");
  std::cout << score.passed << " passed, " << score.failed << " failed\n";
  return score.failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
