#include "cli/commands.h"
#include "files/formats/level_file.h"
#include "files/maps/import_report.h"
#include "files/storage/map_loader.h"
#include "files/storage/savers.h"

namespace jumplab {

ExitStatus import_command(const Arguments& arguments, const Console& console) {
  const Path path = arguments.level.value();
  const ImportChoices choices = setup_request(arguments).import;
  check_output(arguments, arguments.output, "--output");
  const LoadedMap loaded = load_map(path, choices);

  Importer importer(loaded.map, choices);
  Import import = importer.chosen();
  const std::string report = import_report(loaded.map, importer.reading(), import);
  if (arguments.output) {
    const LoadedLevel level{Origin::File{path},
                            std::make_shared<const Terrain>(std::move(import.level))};
    save_level_file(*arguments.output, level, Purpose::output);
  } else {
    console.print(write_level(import.level));
  }
  console.say_lines(report);
  return ExitStatus::fine;
}

}  // namespace jumplab
