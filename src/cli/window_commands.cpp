#include <fmt/format.h>

#include "cli/arguments.h"
#include "cli/command_line.h"
#include "files/reports/trace_text.h"
#include "files/storage/library.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "session/settings/preferences.h"
#include "window/app/app.h"
#include "window/app/whole_picture.h"
#include "window/platform/sdl.h"

namespace jumplab {
namespace {

PixelSize parse_size(const std::string& text) {
  const Place place{"--size"};
  const std::size_t cross = lowered(text).find('x');
  if (cross == std::string::npos) {
    throw InputError(place,
                     fmt::format("must be WIDTHxHEIGHT, as in 1440x900, not {}", in_quotes(text)));
  }
  constexpr double largest = 8192;
  const auto side = [&](const std::string& part, double smallest, std::string_view name) {
    return static_cast<int>(parse_whole(part, {smallest, largest}, place.with_key(name)));
  };
  return {side(text.substr(0, cross), 480, "width"), side(text.substr(cross + 1), 270, "height")};
}

bool parse_on_off(const std::string& text, const std::string& flag) {
  constexpr std::array<std::string_view, 2> words{"on", "off"};
  return parse_word(text, words, "value", {flag}) == 0;
}

// The arguments win over `saved`.
AppOptions app_options(const Arguments& arguments, const Setup& setup,
                       const Preferences& saved = {}) {
  AppOptions options{{.usual_size = saved.window_size, .maximised = saved.maximised}, saved};
  Preferences& preferences = options.preferences;
  if (arguments.size) options.window.size = parse_size(*arguments.size);
  if (arguments.panels) preferences.panels = parse_on_off(*arguments.panels, "--panels");
  if (arguments.overlay) {
    preferences.overlay.enabled = parse_on_off(*arguments.overlay, "--overlay");
  }
  if (arguments.show) {
    preferences.showing =
        static_cast<Showing>(parse_word(*arguments.show, showing_names, "value", {"--show"}));
  }
  if (arguments.tab) {
    preferences.tab = static_cast<Tab>(parse_word(*arguments.tab, tab_names, "tab", {"--tab"}));
  }
  if (arguments.ui_scale) {
    preferences.ui_scale =
        parse_number(*arguments.ui_scale, {ui_scales.front(), ui_scales.back()}, {"--ui-scale"});
  }
  if (arguments.history) {
    options.workbench.history_budget =
        static_cast<std::size_t>(parse_whole(*arguments.history, {16, 65'536}, {"--history"}))
        << 20U;
  }
  if (arguments.level && is_project(*arguments.level)) {
    options.project = load_project(*arguments.level);
  }
  options.warnings = Warnings::so_far();
  options.edit = arguments.edit;
  const bool asks_for_lab = arguments.edit || arguments.tab || setup.replay ||
                            (arguments.panels && preferences.panels) ||
                            (arguments.overlay && preferences.overlay.enabled);
  if (arguments.play && asks_for_lab) {
    throw InputError({"--play"}, "a game has no panels, overlay or editor, and cannot be a replay");
  }
  const bool is_course =
      setup.level.origin.is_built_in() && find_word(setup.level.origin.name(), course_names);
  const bool is_a_game = options.project ? options.project->project.playtest : is_course;
  options.workbench.play = arguments.play || (is_a_game && !asks_for_lab);
  return options;
}

std::string narrate(const Setup& setup) {
  Simulation simulation(setup.start());
  TapePlayer tape(setup.tape, simulation);
  JumpMeter meter;
  std::string story = fmt::format("Played {} ticks on the level \"{}\":\n", setup.tape.ticks(),
                                  setup.level.origin.name());
  while (tape.ticks_left() > 0) {
    tape.step(simulation);
    meter.observe(simulation);
    const TraceRow row = trace_row(simulation);
    if (row.events.empty()) continue;
    story += fmt::format("  tick {:>3}  {:<8} at ({:.0f}, {:.0f})", row.tick,
                         events_text(row.events), row.position.x, row.position.y);
    const auto& leap = meter.last();
    if (leap && row.events.has(Event::land) && leap->end == row.position) {
      story += fmt::format(", after rising {:.1f} px", leap->height());
    }
    story += '\n';
  }
  return story;
}

void show_tour_without_display(const Console& console) {
  console.say("there is no display to open a window on, so here is a built-in tape instead");
  const Setup setup = load_setup({.tape = "tour"});
  console.print(narrate(setup));

  const Path path = unused_path(std::filesystem::temp_directory_path(), "jumplab", ".png");
  save_file(path, take_screenshot(setup, {}, setup.tape.ticks()), Purpose::output);
  console.print(fmt::format("Saved a screenshot of the last tick: {}\n", path.string()));
  console.say("`sim`, `shot` and `list` need no display; see --help");
}

// A map opens on the level that it was left on, unless the arguments name one.
Setup setup_for_window(const Arguments& arguments) {
  const LoadedLevel first = load_level({std::string(built_in_names(AssetKind::level).front())});
  const std::optional<UserFolder> folder = usual_user_folder();
  Arguments as_left = arguments;
  if (folder && arguments.level && is_map(*arguments.level) && !arguments.map_level &&
      !arguments.world) {
    try {
      const auto last = remembered_choices(*folder, *arguments.level).value_or(ImportChoices{});
      std::tie(as_left.map_level, as_left.world) = std::pair(last.level, last.world);
      return setup_to_show(as_left, first);
    } catch (const InputError&) {
      // The remembered one may be gone. Any other problem shows again.
    }
  }
  return setup_to_show(arguments, first);
}

// A file manager hands over any kind of file in the same way.
Arguments with_file_in_its_place(Arguments arguments) {
  if (!arguments.level || !is_plain_file(*arguments.level) ||
      find_built_in(AssetKind::level, *arguments.level)) {
    return arguments;
  }
  const FileKind kind = kind_of_file(*arguments.level);
  if (kind == FileKind::tuning && !arguments.tuning) arguments.tuning.swap(arguments.level);
  if (kind == FileKind::tape && !arguments.tape) arguments.tape.swap(arguments.level);
  if (kind == FileKind::trace && !arguments.trace_file) arguments.trace_file.swap(arguments.level);
  return arguments;
}

AppOptions options_for_window(const Setup& setup, const Arguments& arguments) {
  const std::optional<UserFolder> folder = usual_user_folder();
  Preferences saved;
  try {
    if (folder) saved = load_settings(folder->settings());
  } catch (const InputError& error) {
    warn({}, error.what());
  }

  AppOptions options = app_options(arguments, setup, saved);
  options.workbench.user_folder = folder;
  options.resume = arguments.none_given;
  options.devices = true;
  options.workbench.clock = [] { return std::chrono::steady_clock::now().time_since_epoch(); };

  return options;
}

}  // namespace

ExitStatus window_command(const Arguments& arguments, const Console& console) {
  Arguments placed = with_file_in_its_place(arguments);
  const bool is_a_game =
      placed.level && is_folder(*placed.level) && !find_built_in(AssetKind::level, *placed.level);
  const std::optional<Path> folder = is_a_game ? std::exchange(placed.level, {}) : std::nullopt;
  const Setup setup = setup_for_window(placed);
  say_import_notes(arguments, setup, console);
  try {
    const auto open_window = console.open_window != nullptr ? console.open_window : run_on_desktop;
    AppOptions options = options_for_window(setup, placed);
    options.folder = folder;
    open_window(setup, options);
  } catch (const NoDisplay& error) {
    if (!placed.none_given) {
      console.say(fmt::format("{}; `sim` and `shot` work without one", error.what()));
      return ExitStatus::bad_input;
    }
    show_tour_without_display(console);
  }
  return ExitStatus::fine;
}

ExitStatus shot_command(const Arguments& arguments, const Console& console) {
  const Path output = arguments.output.value();
  if (output.has_extension() && !same_word(output.extension().string(), ".png")) {
    throw InputError({"--output"}, "the picture is a PNG, so its name must end in .png");
  }
  check_output(arguments, arguments.output, "--output");
  const Setup setup = setup_to_show(arguments);
  const AppOptions options = app_options(arguments, setup);
  say_import_notes(arguments, setup, console);
  if (arguments.whole) {
    if ((arguments.panels && options.preferences.panels) ||
        (arguments.overlay && options.preferences.overlay.enabled)) {
      throw InputError({"--whole"}, "has no panels and no overlay; --show both draws the boxes");
    }
    save_file(output, png_of(whole_picture(setup, options.preferences.showing)), Purpose::output);
    return ExitStatus::fine;
  }
  const TickNumber recorded = setup.replay ? setup.replay->script.last_tick() : setup.tape.ticks();
  // With no tape, one tick lets the player find the floor.
  const TickNumber ticks = requested_ticks(arguments).value_or(std::max<TickNumber>(recorded, 1));
  save_file(output, take_screenshot(setup, options, ticks), Purpose::output);

  Simulation simulation(setup.start());
  TapePlayer tape(setup.tape, simulation);
  while (tape.unchecked() > 0 && simulation.world().tick < ticks) tape.step(simulation);
  return report_expectations(tape, console);
}

}  // namespace jumplab
