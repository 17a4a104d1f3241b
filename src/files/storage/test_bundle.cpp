#include "files/storage/test_bundle.h"

#include "files/formats/level_writer.h"
#include "files/formats/tape_writer.h"
#include "files/formats/tuning_file.h"

namespace jumplab {

std::array<Path, 3> test_bundle_paths(const Path& tape) {
  return {Path(tape).replace_extension(".level.toml"), Path(tape).replace_extension(".tuning.toml"),
          tape};
}

void save_test_bundle(const Path& tape, Excerpt test) {
  const std::array<Path, 3> paths = test_bundle_paths(tape);
  test.tape.level = {paths[0].filename().string()};
  test.tape.tuning = {paths[1].filename().string()};
  test.tape.seed = test.start.seed;
  save_file(paths[0], write_level(test.start.terrain->level()));
  save_file(paths[1], write_tuning({test.start.tuning}));
  save_file(tape,
            "# Run it with: jumplab sim --trace none --tape THIS_FILE\n" + write_tape(test.tape));
}

}  // namespace jumplab
