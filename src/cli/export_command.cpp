#include "cli/commands.h"
#include "files/export/tuning_export.h"
#include "files/storage/savers.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {

ExitStatus export_command(const Arguments& arguments, const Console& console) {
  const auto language = static_cast<Language>(
      parse_word(arguments.language.value(), language_names, "language", {"--to"}));
  check_output(arguments, arguments.output, "--output");
  const Tuning tuning = requested_tuning(arguments).file.tuning;
  const double tile =
      arguments.tile ? parse_number(*arguments.tile, tile_range, {"--tile"}) : tuning.world.tile;
  const std::string text = export_tuning(tuning, language, tile);
  const bool over_toml = language == Language::toml && arguments.output &&
                         is_plain_file(*arguments.output) && !is_json_name(*arguments.output);
  if (over_toml) {
    save_tuning_file(*arguments.output, tuning.for_tile(tile), {}, Purpose::output);
  } else if (arguments.output) {
    save_file(*arguments.output, text, Purpose::output);
  } else {
    console.print(text);
  }
  return ExitStatus::fine;
}

}  // namespace jumplab
