#include "session/editor/level_check.h"

#include <fmt/format.h>

#include "files/formats/level_file.h"
#include "files/formats/level_writer.h"
#include "files/text/input_limits.h"

namespace jumplab {

// It asks the reader itself, so that the limits stand in one place.
void check_storable(const Level& level, const std::vector<ThingId>& changed) {
  Level sample{.view = level.view,
               .size = level.size,
               .tile = level.tile,
               .spawn = level.spawn,
               .balls = level.balls};
  for (const ThingId id : changed) {
    if (id.kind != ThingKind::balls) add_thing(thing_at(id, level), sample);
  }
  try {
    read_level(write_level(sample), "");
  } catch (const InputError& error) {
    const std::string_view message = error.what();  // Its line is in a file that nobody has seen.
    throw InputError({}, message.substr(message.starts_with(':') ? message.find(' ') + 1 : 0));
  }
  if (count_things(level) > max_boxes) {
    throw InputError({}, fmt::format("a level can have at most {} things", max_boxes));
  }
}

Level empty_room() {
  return {.size = {960, 576}, .spawn = {96, 512}, .solids = {{0, 512, 960, 64}}};
}

}  // namespace jumplab
