#include "cli/output_file.h"

#include <fmt/core.h>

#include "storage/map_loader.h"

namespace jumplab {

void refuse_to_overwrite_input(const Arguments& arguments, const Arguments::Text& output,
                               const std::string& flag) {
  if (!output || !is_plain_file(*output)) return;
  for (const Arguments::Text& input : {arguments.level, arguments.tuning, arguments.tape}) {
    if (input && full_path(*input) == full_path(*output)) {
      throw InputError(
          {flag}, in_quotes(*output) + " is also an input, and would be lost; name another file");
    }
  }
}

void back_up_unless_it_loads(const Path& path, FileKind kind, const Console& console) {
  if (!is_plain_file(path) || FileStamp::of(path).size == 0 || is_map(path)) return;
  try {
    const Reference file{full_path(path).string()};
    kind == FileKind::level ? void(load_level(file)) : void(load_tuning(file));
  } catch (const InputError&) {
    console.say(fmt::format("{} does not load as a {}, so a copy is kept as {}", path.string(),
                            kind == FileKind::level ? "level" : "tuning", back_up(path).string()));
  }
}

}  // namespace jumplab
