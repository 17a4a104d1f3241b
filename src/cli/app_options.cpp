#include "cli/app_options.h"

#include <fmt/format.h>

#include "files/storage/built_ins.h"
#include "files/text/numbers.h"
#include "files/text/words.h"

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

}  // namespace

AppOptions app_options(const Arguments& arguments, const Setup& setup, const Preferences& saved) {
  AppOptions options{{.usual_size = saved.window_size, .maximised = saved.maximised}, saved};
  Preferences& preferences = options.preferences;
  if (arguments.size) options.window.size = parse_size(*arguments.size);
  if (arguments.panels) preferences.panels = parse_on_off(*arguments.panels, "--panels");
  if (arguments.overlay) {
    preferences.overlay.enabled = parse_on_off(*arguments.overlay, "--overlay");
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

}  // namespace jumplab
