#include "files/storage/tuning_saver.h"

#include "files/formats/tuning_rewrite.h"
#include "files/storage/map_loader.h"

namespace jumplab {
namespace {

std::string description_in(const std::string& text) {
  try {
    return read_tuning(text, "", find_preset).description;
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

LoadedTuning save_tuning_file(const Path& path, const Tuning& tuning,
                              const LoadedTuning& came_from) {
  refuse_to_overwrite_map(path);
  // What a preset says of itself would not be true of the user's own numbers.
  std::string earlier = came_from.origin.built_in() ? "" : came_from.text;
  if (is_plain_file(path)) earlier = text_or_nothing(path);
  const TuningFile file{tuning, description_in(earlier)};
  std::string text = rewrite_tuning(std::move(earlier), file, find_preset);
  const Notes notes = save_text_file(path, text);
  return {{path.filename().string(), path}, file, std::move(text), FileStamp::of(path), notes};
}

}  // namespace jumplab
