// `jumplab verify` without the window's modules, so that a second compiler has little to build.

#include <iostream>
#include <span>

#include "formats/replay_file.h"
#include "storage/library.h"

int main(int argc, char** argv) try {
  bool all_same = argc > 1;
  for (const char* path : std::span(argv + 1, argv + argc)) {
    const jumplab::Replay replay = jumplab::load_replay(path);
    const jumplab::Verdict verdict = jumplab::verify(replay);
    std::cout << path << ": " << jumplab::verdict_text(verdict, replay) << '\n';
    all_same = all_same && verdict.same();
  }
  return all_same ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
