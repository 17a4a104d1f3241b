#include "window/ui/play/play_menus.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "files/storage/library.h"
#include "window/platform/events.h"
#include "window/scene/hud.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

using Page = PlayMenus::Page;

struct Item {
  Card::Row row;
  std::string help;
  std::function<void(MenuMove)> act;
  bool adjustable = false;  // Left and right then act on it too.
};

struct Menu {
  Card heading;
  std::vector<Item> items;
};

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

std::string verdict_on_time(const Game& game, double seconds) {
  if (!game.counts()) return "Practice, so the time is not kept";
  if (!game.best()) return "Your first time with this tuning. Next time, race its ghost";
  const double lead = game.best()->seconds - seconds;
  if (std::abs(lead) < 0.005) return "The same as your best";
  return lead > 0 ? fmt::format("A new best, by {:.2f} s", lead)
                  : fmt::format("{:.2f} s behind your best", 0 - lead);
}

std::string times_text(int count) {
  if (count == 0) return "never";
  return count == 1 ? "once" : fmt::format("{} times", count);
}

Card end_card(const Workbench& bench) {
  const Game& game = bench.game();
  const World& world = bench.simulation().world();
  const Tally& tally = bench.run().shown().tally;
  const double seconds = world.goal_time.value_or(0);
  Card card{elided(bench.simulation().level().name, px(170)) + " cleared",
            verdict_on_time(game, seconds),
            {{"Time", clock_text(seconds)}}};
  if (const BlindTest* const test = bench.blind_test()) {
    for (std::size_t index = 0; index < test->times.size(); ++index) {
      const std::optional<double> time = test->times.at(index);
      card.facts.push_back(
          {fmt::format("Best with feel {}", index + 1), time ? clock_text(*time) : "none yet"});
    }
  } else if (game.best() || game.counts()) {
    const double before = game.best() ? game.best()->seconds : seconds;
    card.facts.push_back({"Best", clock_text(game.counts() ? std::min(before, seconds) : before)});
  }
  if (!world.coins_taken.empty()) card.facts.push_back({"Coins", coins_text(world)});
  card.facts.push_back({"Falls", std::to_string(tally.falls)});
  for (std::size_t index = 0; index < assist_names.size(); ++index) {
    if ((game.assists_on && can_act(static_cast<Assist>(index), bench.simulation().level())) ||
        tally.saves.at(index) > 0) {
      card.facts.push_back(
          {fmt::format("{} saved you", assist_names.at(index)), times_text(tally.saves.at(index))});
    }
  }
  if (!game.assists_on) {
    card.facts.push_back({"An assist would have saved a jump", times_text(tally.near_misses)});
  }
  return card;
}

Item command_item(UiContext& ui, std::string label, CommandId id, std::string help = "") {
  return {{std::move(label)}, std::move(help), [&ui, id](MenuMove) { ui.shell.post(id); }};
}

Item page_item(std::string label, Page& shown, Page next) {
  return {{std::move(label)}, "", [&shown, next](MenuMove) { shown = next; }};
}

Item switch_item(std::string label, bool& on, std::string help = "") {
  return {{std::move(label), on_or_off(on)}, std::move(help), [&on](MenuMove) { on = !on; }, true};
}

Menu tuning_menu(UiContext& ui) {
  const TuningDraft& draft = ui.bench.document().draft();
  return {Card{"Which tuning?", "Yours is not the one that this level was made for"},
          {{{"The level's own: " + elided(ui.bench.simulation().level().tuning.name, px(220))},
            draft.modified() ? "Your changes stay in the lab's Preset menu, as a draft." : "",
            [&ui](MenuMove) { ui.modes.play_with_level_tuning(); }},
           {{fmt::format("Mine: {}{}", elided(draft.origin().name(), px(220)),
                         draft.modified() ? ", changed" : "")},
            "It has its own best time. The goal may be out of its reach.",
            [&ui](MenuMove) { ui.modes.play_again(); }}}};
}

struct DemoCourse {
  std::string name;
  Reference level;
};

// Those of the game that the open level belongs to.
std::vector<DemoCourse> courses_on_offer(const UiContext& ui) {
  const Origin open = ui.bench.document().level().origin;
  std::vector<DemoCourse> courses;
  if (ui.session.project.member_for(open) != nullptr) {
    for (const LoadedProject::Member& member : ui.session.project.open()->members) {
      courses.push_back({Path(member.origin.name()).stem().string(), member.origin.reference()});
    }
  } else if (open.is_built_in()) {
    static const std::vector<DemoCourse> of_the_demo =
        texts_of<DemoCourse>(course_names, [](std::string_view name) {
          const Reference level{std::string(name)};
          return DemoCourse{load_level(level).level().name, level};
        });
    courses = of_the_demo;
  }
  return courses;
}

Menu courses_menu(UiContext& ui, Page& shown, std::size_t& first) {
  constexpr std::size_t most_listed = 6;
  const std::vector<DemoCourse> courses = courses_on_offer(ui);
  if (first >= courses.size()) first = 0;
  std::vector<Item> all;
  for (std::size_t index = first; index < std::min(first + most_listed, courses.size()); ++index) {
    all.push_back({{elided(courses[index].name, px(280)), std::to_string(index + 1)},
                   "",
                   [&ui, &shown, level = courses[index].level](MenuMove) {
                     shown = Page::pause;
                     if (ui.opener.open_referred_level(level)) ui.modes.play_level();
                   }});
  }
  if (courses.size() > most_listed) {
    all.push_back({{"More"}, "", [&first](MenuMove) { first += most_listed; }});
  }
  all.push_back(page_item("Back", shown, Page::pause));
  return {Card{"Choose a course"}, all};
}

// Adds what the pause menu and the end menu share, where it applies.
Menu with_shared_items(Menu menu, UiContext& ui, Page& shown) {
  if (courses_on_offer(ui).size() > 1) {
    menu.items.push_back(page_item("Choose a course", shown, Page::courses));
  }
  if (!ui.bench.page) menu.items.push_back(command_item(ui, "Quit", CommandId::quit));
  const BlindTest* const test = ui.bench.blind_test();
  if (test == nullptr) return menu;

  const Tunings& tunings = ui.bench.document().tunings();
  constexpr int ways_to_go_on = 2;  // They stay at the top.
  menu.items.insert(
      menu.items.begin() + ways_to_go_on,
      {{{"Feel", std::to_string(test->number_of(tunings.open_slot()))},
        fmt::format("Swaps the two feels. {} does so while you play.",
                    ui.shell.keys_of(CommandId::swap_tunings)),
        [&ui](MenuMove) { ui.modes.swap_feels(); },
        true},
       {{test->revealed ? test->solution() : "Reveal which feel is which"},
        test->revealed ? what_differs(tunings) : "First make up your mind which one you prefer.",
        [&ui](MenuMove) { ui.modes.reveal_feels(); }}});
  return menu;
}

Menu pause_menu(UiContext& ui, Page& shown) {
  const bool assists_on = ui.bench.game().assists_on;
  return {Card{"Paused"},
          {{{"Resume"}, "", [&ui](MenuMove) { ui.modes.resume(); }},
           command_item(ui, "Restart", CommandId::restart),
           {{"Coyote time, buffer and pit grace", on_or_off(assists_on)},
            "Three assists that forgive a late jump, an early one and a slip. Restart after "
            "switching, for a time that counts.",
            [&ui, assists_on](MenuMove) { ui.modes.set_assists(!assists_on); },
            true},
           page_item("Options", shown, Page::options),
           command_item(ui, "Open the lab here", CommandId::panels, lab_help)}};
}

Menu options_menu(UiContext& ui, Page& shown) {
  Presentation& chosen = ui.preferences.presentation;
  return {Card{"Options"},
          {{{"Volume", fmt::format("{:.0f}%", 100 * chosen.volume)},
            "Left and right change it.",
            [&chosen](MenuMove move) { chosen.volume = next_volume(chosen.volume, move); },
            true},
           switch_item("Mute", chosen.muted),
           switch_item("Reduce motion", chosen.reduced_motion,
                       "No shake, wobble, squash or look-ahead."),
           command_item(ui, "Full screen", CommandId::full_screen),
           page_item("Keys and buttons", shown, Page::bindings),
           page_item("Back", shown, Page::pause)}};
}

Menu bindings_menu(UiContext& ui, Page& shown) {
  Bindings& bindings = ui.preferences.bindings;
  const ControlNames keys = names_on_keyboard(bindings, name_of_key);
  const ControlNames buttons = names_on_pad(bindings);
  std::vector<Item> all;
  for (std::size_t index = 0; index < action_names.size(); ++index) {
    const auto action = static_cast<Action>(index);
    const bool waiting = ui.rebinder.waiting_for == action;
    std::string label(action_names.at(index));
    label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    all.push_back(
        {{label, waiting ? "Press a key or a button"
                         : keys.of_action.at(index) + "  ·  " + buttons.of_action.at(index)},
         waiting ? "Esc or Start gives up."
                 : "Choose it to add a key or button. It has: " + all_bound_to(action, bindings),
         [&ui, action](MenuMove) { ui.rebinder.waiting_for = action; }});
  }
  all.push_back({{"Back to the usual ones"}, "", [&bindings](MenuMove) { bindings = {}; }});
  all.push_back(page_item("Back", shown, Page::options));
  return {Card{"Keys and buttons", "Each shows its key, then its button on a pad"}, all};
}

Menu end_menu(UiContext& ui) {
  const bool assists_on = ui.bench.game().assists_on;
  std::vector<Item> all;
  if (!ui.bench.simulation().level().next.empty()) {
    all.push_back({{"Next course"}, "", [&ui](MenuMove) {
                     if (ui.opener.open_next_level()) ui.modes.play_level();
                   }});
  } else if (ui.bench.document().level().origin ==
             Origin::BuiltIn{std::string(course_names.back())}) {
    all.push_back(command_item(ui, "Back to the first course", CommandId::play_demo,
                               "That was the last one. Thank you for playing."));
  }
  all.insert(all.end(), {command_item(ui, "Again", CommandId::restart),
                         {{assists_on ? "Again, without the assists" : "Again, with the assists"},
                          "Coyote time, the jump buffer and pit grace. Feel what they do.",
                          [&ui, assists_on](MenuMove) {
                            ui.modes.set_assists(!assists_on);
                            ui.modes.play_again();
                          }},
                         command_item(ui, "Open the lab here", CommandId::panels, lab_help)});
  return {end_card(ui.bench), all};
}

Menu leave_menu(UiContext& ui) {
  return {Card{"End the blind test?", "The lab shows which feel is which"},
          {{{"Go on testing"}, "", [&ui](MenuMove) { ui.modes.resume(); }},
           command_item(ui, "Open the lab", CommandId::panels)}};
}

Menu menu_on(Page page, UiContext& ui, Page& while_paused, std::size_t& first_course) {
  switch (page) {
    case Page::tuning: return tuning_menu(ui);
    case Page::pause: return with_shared_items(pause_menu(ui, while_paused), ui, while_paused);
    case Page::options: return options_menu(ui, while_paused);
    case Page::bindings: return bindings_menu(ui, while_paused);
    case Page::courses: return courses_menu(ui, while_paused, first_course);
    case Page::leave: return leave_menu(ui);
    case Page::end: break;
  }
  return with_shared_items(end_menu(ui), ui, while_paused);
}

}  // namespace

std::optional<Page> PlayMenus::page() const {
  const ModeMachine& mode = ui_->bench.mode();
  if (mode.is(Mode::choosing_tuning)) return Page::tuning;
  const BlindTest* const test = ui_->bench.blind_test();
  if (mode.in_game() && test != nullptr && test->is_asked_to_end) return Page::leave;
  if (mode.is(Mode::finished)) return while_paused_ == Page::courses ? Page::courses : Page::end;
  return mode.in_game() && ui_->bench.run().paused() ? std::optional(while_paused_) : std::nullopt;
}

std::optional<Card> PlayMenus::card() {
  const std::optional<Page> shown_page = page();
  if (!shown_page) return std::nullopt;
  auto [card, items] = menu_on(*shown_page, *ui_, while_paused_, first_course_);
  for (const Item& item : items) card.items.push_back(item.row);
  card.selected = selected_[shown_page] % items.size();
  card.footnote = items[card.selected].help;
  if (holds_off()) card.selected = items.size();
  return card;
}

void PlayMenus::steer(MenuMove move) {
  const std::optional<Page> shown_page = page();
  if (!shown_page || holds_off()) return;
  const std::vector<Item> items = menu_on(*shown_page, *ui_, while_paused_, first_course_).items;
  const std::size_t selected = selected_[shown_page] % items.size();
  if (move == MenuMove::up) return select((selected + items.size() - 1) % items.size());
  if (move == MenuMove::down) return select((selected + 1) % items.size());
  if (move == MenuMove::back) {
    if (shown_page == Page::tuning) ui_->modes.visit_lab();
    if (shown_page == Page::pause || shown_page == Page::leave) ui_->modes.resume();
    while_paused_ = shown_page == Page::bindings ? Page::options : Page::pause;
  } else if (move == MenuMove::choose || items[selected].adjustable) {
    items[selected].act(move);
  }
}

void PlayMenus::handle_mouse(const Box& screen) {
  const std::optional<Card> shown_card = card();
  if (!shown_card) {
    while_paused_ = Page::pause;
    selected_.clear();
    seconds_shown_ = 0;
    return;
  }
  seconds_shown_ += ImGui::GetIO().DeltaTime;
  const ImGuiIO& io = ImGui::GetIO();
  const Projection to_pixels{px(1), screen.top_left()};
  for (std::size_t index = 0; index < shown_card->items.size(); ++index) {
    const Box box = to_pixels.to_screen(shown_card->item_box(index, to_pixels.to_level(screen)));
    ui_->landmarks.mark(shown_card->items[index].label + " choice", box);
    if (io.WantCaptureMouse || !box.contains(vec(io.MousePos))) continue;
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (clicked || vec(io.MouseDelta) != Vec2{}) select(index);
    if (clicked) return steer(MenuMove::choose);
  }
}

void PlayMenus::select(std::size_t index) {
  if (std::exchange(selected_[page()], index) != index) ui_->rebinder.waiting_for.reset();
}

}  // namespace jumplab
