#include "cli/output_file.h"

#include <fmt/format.h>

#include "files/storage/map_loader.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

bool holds_something(const Path& path) {
  return is_plain_file(path) && FileStamp::of(path).size > 0;
}

bool loads_as(FileKind kind, const Path& path) {
  const Reference file{full_path(path).string()};
  try {
    switch (kind) {
      case FileKind::level: load_level(file); break;
      case FileKind::tuning: load_tuning(file); break;
      case FileKind::tape: load_tape(file); break;
      case FileKind::replay: load_replay(path); break;
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

void refuse_to_overwrite_input(const Arguments& arguments, const Arguments::Text& output,
                               const std::string& flag) {
  if (!output || !is_plain_file(*output)) return;
  for (const Arguments::Text& input : {arguments.level, arguments.tuning, arguments.tape}) {
    if (input && full_path(*input) == full_path(*output)) {
      throw InputError(
          {flag}, in_quotes(*output) + " is also an input, and would be lost; name another file");
    }
  }
  refuse_to_overwrite_map(*output);
}

void back_up_unless_it_loads(const Path& path, FileKind kind, const Console& console) {
  if (!holds_something(path) || loads_as(kind, path)) return;
  console.say(fmt::format("{} does not load as a {}, so a copy is kept as {}", path.string(),
                          name_of(kind), back_up(path).string()));
}

void back_up_if_it_is_ours(const Path& path, const Console& console) {
  constexpr auto ours = std::to_array<std::string_view>({".toml", ".tape", ".replay"});
  if (!holds_something(path) || !find_word(path.extension().string(), ours)) return;
  console.say(fmt::format("{} is not exported code, so a copy is kept as {}", path.string(),
                          back_up(path).string()));
}

}  // namespace jumplab
