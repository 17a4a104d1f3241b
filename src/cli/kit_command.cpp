#include <fmt/format.h>

#include "cli/commands.h"
#include "files/kit/kit_folder.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

namespace jumplab {
namespace {

Engine requested_engine(const Arguments& arguments, const Path& folder, const Console& console) {
  constexpr auto names = std::to_array<std::string_view>({"godot", "unity", "csharp"});
  constexpr auto versions = std::to_array<std::string_view>({"3", "4"});
  const std::string_view name = names.at(parse_word(arguments.engine.value(), names, "engine", {}));
  if (name != "godot") {
    if (arguments.godot) throw InputError({"--godot"}, "applies only to a kit for Godot");
    return name == "unity" ? Engine::unity : Engine::csharp;
  }

  if (arguments.godot) {
    return parse_word(*arguments.godot, versions, "version", {"--godot"}) == 0 ? Engine::godot3
                                                                               : Engine::godot4;
  }
  const std::optional<Engine> found = godot_version_at(folder);
  if (!found) {
    console.say(
        "the folder is in no Godot project, so it becomes one for Godot 4; for Godot 3, add "
        "--godot 3 and name a new folder");
  }
  return found.value_or(Engine::godot4);
}

std::vector<KitCase> requested_cases(const Arguments& arguments, const Console& console) {
  std::vector<KitCase> cases;
  for (const auto& [level, tape] : arguments.cases) {
    SetupRequest request = setup_request(arguments);
    request.level = level;
    request.tape = tape;
    const Setup setup = load_setup(request);
    say_import_notes(setup, console);
    const std::string name = Path(tape).stem().string();
    if (std::ranges::any_of(cases,
                            [&](const KitCase& other) { return same_word(other.name, name); })) {
      throw InputError({"--case"},
                       fmt::format("two tapes are named {}; rename one", in_quotes(name)));
    }
    cases.push_back({name, setup.start(), setup.tape});
  }
  return cases;
}

}  // namespace

ExitStatus kit_command(const Arguments& arguments, const Console& console) {
  const Path folder = arguments.output.value();
  if (folder.empty()) throw InputError({"--output"}, "is empty; name a folder");
  const Engine engine = requested_engine(arguments, folder, console);
  // A kit that is only given a case or one value keeps the rest of its tuning.
  Arguments with_tuning = arguments;
  if (!arguments.tuning && is_plain_file(folder / kit_tuning_name)) {
    with_tuning.tuning = (folder / kit_tuning_name).string();
  }
  const Tuning tuning = requested_tuning(with_tuning).file.tuning;
  const double tile =
      arguments.tile ? parse_number(*arguments.tile, tile_range, {"--tile"}) : tuning.world.tile;

  write_kit({engine, tuning.for_tile(tile), requested_cases(arguments, console)}, folder);
  console.print(fmt::format("The kit for {} is in {}. Start with its README.md.\n",
                            label_of(engine), escaped_line(folder.string())));
  return ExitStatus::fine;
}

}  // namespace jumplab
