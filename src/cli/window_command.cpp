#include <fmt/format.h>

#include "cli/app_options.h"
#include "cli/commands.h"
#include "files/reports/trace_text.h"
#include "session/settings/settings_file.h"
#include "window/app/app.h"
#include "window/app/screenshot.h"
#include "window/platform/platform_error.h"

namespace jumplab {
namespace {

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

// A map comes with the choices that were made for it last time, where the arguments have none.
Setup setup_for_window(const Arguments& arguments) {
  const LoadedLevel first = load_level({std::string(built_in_names(AssetKind::level).front())});
  const std::optional<UserFolder> folder = usual_user_folder();
  SetupRequest request = setup_request(arguments);
  if (!folder || !request.level || !is_map(*request.level)) return setup_to_show(arguments, first);
  ImportChoices& choices = request.import;
  const std::string given_level = choices.level;
  try {
    const ImportChoices last =
        remembered_choices(*folder, *request.level).value_or(ImportChoices{});
    if (choices.level.empty() && !choices.world) {
      std::tie(choices.level, choices.world) = std::pair(last.level, last.world);
    }
    if (!choices.view) choices.view = last.view;
    if (choices.named.empty()) choices.by_label = last.by_label;
    return load_setup(request);
  } catch (const InputError&) {
    choices.level = given_level;  // The remembered one may be gone. Any other problem shows again.
    return load_setup(request);
  }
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
  const Arguments placed = with_file_in_its_place(arguments);
  const Setup setup = setup_for_window(placed);
  say_import_notes(setup, console);
  try {
    const auto open_window = console.open_window != nullptr ? console.open_window : run_on_desktop;
    open_window(setup, options_for_window(setup, placed));
  } catch (const NoDisplay& error) {
    if (!placed.none_given) {
      console.say(fmt::format("{}; `sim` and `shot` work without one", error.what()));
      return ExitStatus::bad_input;
    }
    show_tour_without_display(console);
  }
  return ExitStatus::fine;
}

}  // namespace jumplab
