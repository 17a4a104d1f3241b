// What each of play mode's menus offers.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <cctype>

#include "files/storage/built_ins.h"
#include "window/platform/events.h"
#include "window/ui/play/play_menus.h"
#include "window/ui/theme.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr const char* lab_help =
    "Every constant as a slider, on this very spot. Tab goes there and back.";

std::string on_or_off(bool on) {
  return on ? "On" : "Off";
}

std::string all_bound_to(Action action, const Bindings& bindings) {
  std::vector<std::string> names;
  for (const Key key : bindings.keys.of(action)) names.push_back(name_of_key(key));
  for (const PadButton button : bindings.buttons.of(action)) {
    names.emplace_back(pad_button_names.at(static_cast<std::size_t>(button)));
  }
  return names.empty() ? "nothing" : fmt::format("{}", fmt::join(names, ", "));
}

// In tenths. Choosing it goes round from the loudest to the quietest.
double next_volume(double volume, MenuMove move) {
  const double tenths = std::round(volume * 10) + (move == MenuMove::left ? -1 : 1);
  return (move == MenuMove::choose && tenths > 10 ? 0 : std::clamp(tenths, 0.0, 10.0)) / 10;
}

}  // namespace

std::vector<PlayMenus::Item> PlayMenus::items() const {
  const std::optional<Page> shown_page = page();
  if (!shown_page) return {};
  switch (*shown_page) {
    case Page::tuning: return tuning_items();
    case Page::pause: return pause_items();
    case Page::options: return option_items();
    case Page::bindings: return binding_items();
    case Page::end: break;
  }
  return end_items();
}

std::vector<PlayMenus::Item> PlayMenus::tuning_items() const {
  const TuningDraft& draft = bench_->document().draft();
  return {{{"The level's own: " + elided(bench_->simulation().level().tuning.name, px(220))},
           draft.modified() ? "Your changes stay in the lab's Preset menu, as a draft." : "",
           [](PlayMenus& menus, MenuMove) { menus.bench_->play_with_level_tuning(); }},
          {{fmt::format("Mine: {}{}", elided(draft.saved.origin.name, px(220)),
                        draft.modified() ? ", changed" : "")},
           "It has its own best time. The goal may be out of its reach.",
           [](PlayMenus& menus, MenuMove) { menus.bench_->play_again(); }}};
}

std::vector<PlayMenus::Item> PlayMenus::pause_items() const {
  return {{{"Resume"}, "", [](PlayMenus& menus, MenuMove) { menus.go_back(); }},
          command_item("Restart", Command::restart),
          {{"Coyote time, buffer and pit grace", on_or_off(bench_->play().assists_on)},
           "Three assists that forgive a late jump, an early one and a slip. Restart after "
           "switching, for a time that counts.",
           [](PlayMenus& menus, MenuMove) {
             menus.bench_->set_assists(!menus.bench_->play().assists_on);
           },
           true},
          page_item("Options", Page::options),
          command_item("Open the lab here", Command::toggle_panels, lab_help),
          command_item("Quit", Command::quit)};
}

std::vector<PlayMenus::Item> PlayMenus::option_items() const {
  const auto switch_item = [&](std::string label, bool Presentation::*member, std::string help) {
    return Item{{std::move(label), on_or_off(preferences_->presentation.*member)},
                std::move(help),
                [member](PlayMenus& menus, MenuMove) {
                  bool& on = menus.preferences_->presentation.*member;
                  on = !on;
                },
                true};
  };
  return {{{"Volume", fmt::format("{:.0f}%", 100 * preferences_->presentation.volume)},
           "Left and right change it.",
           [](PlayMenus& menus, MenuMove move) {
             double& volume = menus.preferences_->presentation.volume;
             volume = next_volume(volume, move);
           },
           true},
          switch_item("Mute", &Presentation::muted, ""),
          switch_item("Reduce motion", &Presentation::reduced_motion,
                      "No shake, wobble, squash or look-ahead."),
          command_item("Full screen", Command::toggle_full_screen),
          page_item("Keys and buttons", Page::bindings),
          page_item("Back", std::nullopt)};
}

std::vector<PlayMenus::Item> PlayMenus::binding_items() const {
  const ControlNames keys = names_on_keyboard(preferences_->bindings, name_of_key);
  const ControlNames buttons = names_on_pad(preferences_->bindings);
  std::vector<Item> all;
  for (std::size_t index = 0; index < action_names.size(); ++index) {
    const auto action = static_cast<Action>(index);
    const bool waiting = rebinder_->waiting_for == action;
    std::string label(action_names.at(index));
    label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    all.push_back(
        {{label, waiting ? "Press a key or a button"
                         : keys.of_action.at(index) + "  ·  " + buttons.of_action.at(index)},
         waiting ? "Esc or Start gives up."
                 : "Choose it to add a key or button. It has: " +
                       all_bound_to(action, preferences_->bindings),
         [action](PlayMenus& menus, MenuMove) { menus.rebinder_->waiting_for = action; }});
  }
  all.push_back({{"Back to the usual ones"}, "", [](PlayMenus& menus, MenuMove) {
                   menus.preferences_->bindings = {};
                 }});
  all.push_back(page_item("Back", Page::options));
  return all;
}

std::vector<PlayMenus::Item> PlayMenus::end_items() const {
  const bool assists_on = bench_->play().assists_on;
  std::vector<Item> all;
  if (!bench_->simulation().level().next.empty()) {
    all.push_back(
        {{"Next course"}, "", [](PlayMenus& menus, MenuMove) { menus.bench_->play_next_level(); }});
  } else if (bench_->document().level().origin == Origin{std::string(course_names.back())}) {
    all.push_back(command_item("Back to the first course", Command::play_demo,
                               "That was the last of the three. Thank you for playing."));
  }
  all.insert(all.end(), {command_item("Again", Command::restart),
                         {{assists_on ? "Again, without the assists" : "Again, with the assists"},
                          "Coyote time, the jump buffer and pit grace. Feel what they do.",
                          [assists_on](PlayMenus& menus, MenuMove) {
                            menus.bench_->set_assists(!assists_on);
                            menus.bench_->play_again();
                          }},
                         command_item("Open the lab here", Command::toggle_panels, lab_help),
                         command_item("Quit", Command::quit)});
  return all;
}

PlayMenus::Item PlayMenus::command_item(std::string label, Command command, std::string help) {
  return {{std::move(label)}, std::move(help), [command](PlayMenus& menus, MenuMove) {
            menus.commands_->push_back(command);
          }};
}

PlayMenus::Item PlayMenus::page_item(std::string label, std::optional<Page> page) {
  return {
      {std::move(label)}, "", [page](PlayMenus& menus, MenuMove) { menus.under_pause_ = page; }};
}

}  // namespace jumplab
