#include "session/commands/commands.h"

#include <fmt/format.h>

#include "files/storage/built_ins.h"
#include "session/commands/opening.h"
#include "session/editor/tools.h"
#include "session/workbench/game_setup.h"
#include "session/workbench/session.h"

namespace jumplab {
namespace {

void toggle(bool& flag) {
  flag = !flag;
}

bool can_return_to_game(const Session& s) {
  return s.bench.mode().game_waits() && !s.bench.mode().editing();
}

void toggle_panels(Session& s) {
  if (can_return_to_game(s)) return s.modes.return_to_game();
  s.preferences.panels = s.bench.mode().in_game() || !s.preferences.panels;
  if (s.bench.mode().in_game()) s.modes.visit_lab();
}

void restart(Session& s) {
  if (s.bench.mode().in_game()) return s.modes.play_again();
  s.bench.run().stop_tape();
  s.bench.apply(Restart{});
}

void toggle_loop(Session& s) {
  Run& run = s.bench.run();
  run.playback() == Playback::loop ? run.seek(run.marked()->first - 1) : run.loop();
}

void bring_back(Session& s) {
  if (!s.bench.run().has_dropped_ticks()) {
    return s.bench.messages.tell("No ticks have been dropped.");
  }
  s.bench.mode().end_game();
  s.bench.run().bring_back_dropped();
  s.bench.messages.tell(
      fmt::format("This is a version of the run that lasts {} ticks. {} goes to the next one.",
                  s.bench.run().history().last_tick(), s.shell.keys_of("bring_back")));
}

void swap_tunings(Session& s) {
  if (s.bench.mode().in_game()) return s.modes.swap_feels();

  const bool was_comparing = s.bench.document().tunings().other().has_value();
  s.bench.change(&Document::swap_tunings);
  if (was_comparing) return;
  s.bench.messages.tell(
      fmt::format("B starts as a copy of A. Change it or choose a preset, then press {} to swap.",
                  s.shell.keys_of("swap_tunings")));
}

void change_tunings(Session& s, std::string_view label, void (*change)(Tunings&)) {
  s.bench.change([&](Document& document) { document.change_tunings(label, change); });
}

void toggle_editor(Session& s) {
  s.bench.mode().editing() ? s.modes.stop_editing() : s.modes.start_editing();
}

void take_up(Session& s, const Tool& tool) {
  if (!s.editor.dragging()) s.editor.tool = tool;
}

template <ThingKind Kind>
void draw_things(Session& s) {
  take_up(s, {Kind});
}

void nudge(Session& s) {
  const auto is = [&](Key key) { return s.shell.last_key.key == key ? 1.0 : 0.0; };
  s.editor.nudge({is(Key::right) - is(Key::left), is(Key::down) - is(Key::up)},
                 s.shell.last_key.shift);
}

void new_level(Session& s) {
  const GameSetup game = GameSetup::of(s);
  s.modes.start_editing();
  s.bench.change([&](Document& document) {
    document.open_level(
        {{"untitled"},
         std::make_shared<const Terrain>(empty_room(game.view, game.tile, game.viewport))});
  });
  s.editor.tool = Tool{ThingKind::solid};
}

void undo(Session& s) {
  const Document& document = s.bench.document();
  const std::string step(document.undo_label());
  if (step.empty()) return s.bench.messages.tell("There is nothing to undo.");
  const std::size_t level = document.levels().open_index();
  s.bench.change(&Document::undo);
  const bool moved = level != document.levels().open_index();
  s.bench.messages.tell("Undone: " + step +
                        (moved ? ", back in " + document.level().origin.name : ""));
}

void redo(Session& s) {
  const std::string step(s.bench.document().redo_label());
  if (!step.empty()) s.bench.change(&Document::redo);
  s.bench.messages.tell(step.empty() ? "There is nothing to redo." : "Redone: " + step);
}

void browse(Session& s) {
  const Origin level = s.bench.document().level().origin;
  ask_what_to_open(s, level.built_in() ? Path(".") : full_path(level.path).parent_path());
}

void pick_or_browse(Session& s) {
  s.bench.page ? s.bench.page->pick(WebPage::Pick::files) : browse(s);
}

template <bool InABrowser>
void listed_only_if(const Session& s, MenuItem& item) {
  item.listed = s.bench.page.has_value() == InABrowser;
}

// Only a thing's own file is replaced unasked, and only if nothing else has been put in it.
void save(Session& s, const FileRequest& request) {
  const bool unasked = request.suggests_own_file && !request.in_the_way(request.suggestion);
  unasked ? void(request.act(request.suggestion)) : s.shell.ask_for_file(request);
}

// In a project, its level and its own tuning are one piece of work, and are saved together.
void save_what_is_meant(Session& s) {
  const Document& document = s.bench.document();
  const bool has_both =
      s.project.member_for(document.level().origin) != nullptr &&
      s.saver.level().suggests_own_file && document.levels().open().modified() &&
      (s.project.modified() || (document.draft().modified() &&
                                s.project.has_tuning_in(document.draft().saved.origin.path)));
  if (!has_both) return save(s, s.saver.what_is_meant());

  save(s, s.saver.level());
  if (!document.levels().open().modified()) save(s, s.saver.project());
}

// The keys of a plain save stand beside whatever it would save.
template <FileKind Kind, bool As>
void show_save_keys(const Session& s, MenuItem& item) {
  if (s.saver.meant() == Kind) item.keys = s.shell.keys_of(As ? "save_as" : "save");
}

void needs_selection(const Session& s, MenuItem& item) {
  item.listed = s.bench.mode().editing();
  item.enabled = !s.editor.selection().empty();
}

void toggle_mute(Session& s) {
  toggle(s.preferences.presentation.muted);
  s.bench.messages.tell(s.preferences.presentation.muted ? "Sound is off" : "Sound is on");
}

void toggle_help(Session& s) {
  if (s.bench.mode().in_game()) s.bench.run().set_paused(true);
  s.shell.dialog == Dialog::help ? s.shell.dialog.reset() : s.shell.show(Dialog::help);
}

void cancel(Session& s) {
  const bool has_problem = s.bench.notice() && s.bench.notice()->kind != Notice::Kind::news;
  if (s.bench.mode().in_game()) {
    s.bench.run().set_paused(true);
  } else if (!s.shell.dialog && !has_problem && !s.shell.typing) {
    s.bench.mode().editing() ? s.editor.cancel() : s.bench.run().stop_tape();
  }
  s.shell.dialog.reset();
  s.bench.messages.dismiss_notice();
}

// Asking twice is the answer to the question.
void quit(Session& s) {
  s.shell.quitting = s.make_safe_to_quit() || s.shell.dialog == Dialog::quit;
  if (!s.shell.quitting) s.shell.show(Dialog::quit);
}

constexpr Scopes in_both = in_lab | in_editor;
constexpr Scopes anywhere = in_both | in_game;
constexpr auto once = Shortcut::Repeats::no;
constexpr auto repeats = Shortcut::Repeats::yes;
using enum Shortcut::InText;

// A row is the id, the help, where its keys work and what they are; what it does; and its menu
// item. The first whose keys match counts.
// clang-format off
constexpr auto table = std::to_array<Command>({
  {"overlay", "Show or hide the overlay", in_lab, {"H"}, [](Session& s) { toggle(s.preferences.overlay.enabled); },
   {"View", 10, "Overlay", [](auto& s, auto& item) { item.checked = s.preferences.overlay.enabled; }}},
  {"panels", "Panels; or lab and game", anywhere, {"Tab"}, toggle_panels,
   {"View", 11, "Panels", [](auto& s, auto& item) {
      item.checked = !can_return_to_game(s);
      if (!item.checked) item.label = "Back to the game"; }}},
  {"restart", "Restart the level", in_lab | in_game, {"R"}, restart, {"Play", 21, "Restart"}},
  {"pause", "Pause or play", in_lab | in_game, {"P"}, [](Session& s) { s.bench.run().set_paused(!s.bench.run().paused()); },
   {"Play", 20, "Pause", [](auto& s, auto& item) { item.checked = s.bench.run().paused(); }}},
  {"step_back", "One tick back", in_lab, {",", repeats}, [](Session& s) { s.bench.run().step_back(); }},
  {"step_forward", "One tick forward", in_lab, {".", repeats},
   [](Session& s) { s.bench.run().set_paused(true); s.bench.run_ticks(1); }},
  {"rewind", "Rewind, while held", in_lab, {"Backspace"}, [](Session& s) { s.bench.run().set_rewinding(true); }},
  {"previous_mark", "To the previous mark", in_lab, {"[", repeats}, [](Session& s) { s.bench.run().seek_mark(-1); }},
  {"next_mark", "To the next mark", in_lab, {"]", repeats}, [](Session& s) { s.bench.run().seek_mark(1); }},
  {"slower", "Slower", in_lab, {"-"}, [](Session& s) { s.bench.run().step_speed(-1); }},
  {"faster", "Faster", in_lab, {"="}, [](Session& s) { s.bench.run().step_speed(1); }},
  {"mark_in", "Start the marked range here", in_lab, {"I"}, [](Session& s) { s.bench.run().mark_start(); }},
  {"mark_out", "End the marked range here", in_lab, {"O"}, [](Session& s) { s.bench.run().mark_end(); }},
  {"loop", "Loop the marked range while tuning", in_lab, {"L"}, toggle_loop},
  {"watch", "Watch the recording", in_lab, {"V"}, [](Session& s) { s.bench.run().watch(); },
   {"Play", 22, "Watch the recording"}},
  {"play_on", "Play on from here, dropping the rest", in_lab, {"Enter"}, [](Session& s) { s.bench.run().play_on(); }},
  {"bring_back", "Bring back the dropped ticks", in_lab, {"U"}, bring_back,
   {"Play", 23, "Bring back dropped ticks", [](auto& s, auto& item) { item.enabled = s.bench.run().has_dropped_ticks() && !s.bench.mode().editing(); }}},
  {"fit_view", "Fit the view again", in_both, {"0"}, [](Session& s) { s.shell.fit_view_due = true; },
   {"View", 13, "Fit the view", [](auto& s, auto& item) { item.checked = !s.shell.zoomed; }}},
  {"swap_tunings", "Swap the two tunings", in_lab | in_game, {"B"}, swap_tunings},
  {"call_ghost_back", "Call the ghost back", in_lab, {"G"}, [](Session& s) { s.bench.run().call_ghost_back(); }},
  {"editor", "Edit the level", in_lab, {"E"}, toggle_editor,
   {"Edit", 20, "Edit the level", [](auto& s, auto& item) { item.checked = s.bench.mode().editing(); }}},
  {"play_from_pointer", "Play from the pointer", in_editor, {"Shift+E"},
   [](Session& s) { s.modes.stop_editing(s.shell.pointer); }},
  {"play_from_spawn", "Play from the spawn", in_editor, {"E"}, toggle_editor},
  // The editor's panel finds a tool's key by its label, as in "Solid tool".
  {"Select tool", "Select", in_editor, {"V"}, [](Session& s) { take_up(s, {}); }},
  {"Paint tool", "Paint tiles", in_editor, {"B"}, [](Session& s) { take_up(s, {.brush = Tool::Brush::paint}); }},
  {"Erase tool", "Erase tiles", in_editor, {"X"}, [](Session& s) { take_up(s, {.brush = Tool::Brush::erase}); }},
  {"Solid tool", "Draw a solid rectangle", in_editor, {"R"}, draw_things<ThingKind::solid>},
  {"One-way tool", "Draw a one-way platform", in_editor, {"O"}, draw_things<ThingKind::one_way>},
  {"Pit tool", "Draw a pit", in_editor, {"P"}, draw_things<ThingKind::pit>},
  {"Mover tool", "Draw a moving platform", in_editor, {"M"}, draw_things<ThingKind::mover>},
  {"Hazard tool", "Draw a hazard", in_editor, {"H"}, draw_things<ThingKind::hazard>},
  {"Spawn tool", "Place the spawn", in_editor, {"S"}, draw_things<ThingKind::spawn>},
  {"Goal tool", "Draw the goal", in_editor, {"G"}, draw_things<ThingKind::goal>},
  {"Coin tool", "Place a coin", in_editor, {"C"}, draw_things<ThingKind::coin>},
  {"Ladder tool", "Draw a ladder", in_editor, {"L"}, draw_things<ThingKind::ladder>},
  {"erase", "Delete the selection", in_editor, {"Delete"}, [](Session& s) { s.editor.erase(); },
   {"Edit", 34, "Delete", needs_selection}},
  {"cut", "Cut the selection", in_editor, {"Ctrl+X", once, is_the_fields},
    [](Session& s) { s.editor.copy(); s.editor.erase(); }, {"Edit", 30, "Cut", needs_selection}},
  {"copy", "Copy the selection", in_editor, {"Ctrl+C", once, is_the_fields},
    [](Session& s) { s.editor.copy(); }, {"Edit", 31, "Copy", needs_selection}},
  {"paste", "Paste at the pointer", in_editor, {"Ctrl+V", once, is_the_fields},
    [](Session& s) { s.editor.paste(s.shell.pointer); },
    {"Edit", 32, "Paste", [](auto& s, auto& item) {
      item.listed = s.bench.mode().editing();
      item.enabled = s.editor.can_paste(); }}},
  {"duplicate", "Duplicate the selection", in_editor, {"Ctrl+D"}, [](Session& s) { s.editor.duplicate(); },
   {"Edit", 33, "Duplicate", needs_selection}},
  {"select_all", "Select everything", in_editor, {"Ctrl+A", once, is_the_fields}, [](Session& s) { s.editor.select_all(); },
   {"Edit", 21, "Select all", [](auto& s, auto& item) { item.listed = s.bench.mode().editing(); }}},
  {"nudge", "Nudge; with Shift, by a pixel", in_editor, {"Arrows", repeats}, nudge},
  {"new_level", "Draw a new level", in_both, {"Ctrl+N", once, ends_typing, "Ctrl+B"}, new_level, {"File", 11, "New level"}},
  {"undo", "Undo", in_both, {"Ctrl+Z", repeats, is_the_fields}, undo,
   {"Edit", 10, "Undo", [](auto& s, auto& item) {
      item.detail = s.bench.document().undo_label();
      item.enabled = !item.detail.empty(); }}},
  {"redo", "Redo", in_both, {"Ctrl+Shift+Z", repeats, is_the_fields}, redo,
   {"Edit", 11, "Redo", [](auto& s, auto& item) {
      item.detail = s.bench.document().redo_label();
      item.enabled = !item.detail.empty(); }}},
  {"find", "Find a slider", in_lab, {"Ctrl+F"},
   [](Session& s) { s.preferences.panels = s.shell.search_due = true; s.preferences.tab = Tab::tune; },
   {"Edit", 24, "Find a slider", [](auto& s, auto& item) { item.listed = !s.bench.mode().editing(); }}},
  {"open", "Open a file or a map", in_both, {"Ctrl+O"},     pick_or_browse, {"File", 12, "Open…"}},
  {"save", "Save the tuning, level or project", in_both, {"Ctrl+S"}, save_what_is_meant},
  {"save_as", "Save it under a new name", in_both, {"Ctrl+Shift+S"},
   [](Session& s) { s.shell.ask_for_file(s.saver.what_is_meant()); }},
  {"export", "Export the tuning", in_both, {"Ctrl+E"}, [](Session& s) { s.shell.show(Dialog::export_tuning); },
   {"File", 26, "Export tuning…"}},
  {"save_replay", "Save the run as a replay", in_lab, {"Ctrl+R", once, ends_typing, "Ctrl+K"}, [](Session& s) { s.shell.ask_for_file(s.saver.replay()); },
   {"File", 30, "Save replay…"}},
  {"save_test", "Save the marked range as a test", in_lab, {"Ctrl+T", once, ends_typing, "Ctrl+J"}, [](Session& s) { s.shell.ask_for_file(s.saver.test()); },
   {"File", 31, "Save as test…"}},
  {"mute", "Sound on or off", in_lab | in_game, {"M"}, toggle_mute,
   {"Play", 30, "Sound", [](auto& s, auto& item) { item.checked = !s.preferences.presentation.muted; }}},
  {"help", "This list", anywhere, {"F1", once, works}, toggle_help, {"Help", 11, "All keys"}},
  {"full_screen", "Full screen", anywhere, {"F11", once, works, ""}, [](Session& s) { toggle(s.shell.full_screen_toggle_due); },
   {"View", 14, "Full screen"}},
  {"screenshot", "Save a screenshot", anywhere, {"F12", once, works, "F2"}, [](Session& s) { s.shell.screenshot_due = true; },
   {"File", 32, "Save a screenshot"}},
  {"cancel", "Close, cancel or stop", anywhere, {"Esc", once, works}, cancel},
  {"quit", "Quit", anywhere, {"Ctrl+Q", once, ends_typing, ""}, quit, {"File", 40, "Quit", listed_only_if<false>}},

  // These have no keys.
  {.id = "save_level", .act = [](Session& s) { save(s, s.saver.level()); },
   .listing = {"File", 20, "Save level", show_save_keys<FileKind::level, false>}},
  {.id = "save_level_as", .act = [](Session& s) { s.shell.ask_for_file(s.saver.level()); },
   .listing = {"File", 21, "Save level as…", show_save_keys<FileKind::level, true>}},
  {.id = "save_tuning", .act = [](Session& s) { save(s, s.saver.tuning()); },
   .listing = {"File", 22, "Save tuning", show_save_keys<FileKind::tuning, false>}},
  {.id = "save_tuning_as", .act = [](Session& s) { s.shell.ask_for_file(s.saver.tuning()); },
   .listing = {"File", 23, "Save tuning as…", show_save_keys<FileKind::tuning, true>}},
  {.id = "save_project", .act = [](Session& s) { save(s, s.saver.project()); },
   .listing = {"File", 24, "Save project", [](auto& s, auto& item) {
     show_save_keys<FileKind::project, false>(s, item);
     item.listed = s.project.open() != nullptr; }}},
  {.id = "save_project_as", .act = [](Session& s) { s.shell.ask_for_file(s.saver.project()); },
   .listing = {"File", 25, "Save project as…", [](auto& s, auto& item) {
     show_save_keys<FileKind::project, true>(s, item);
     if (s.project.open() == nullptr) item.label = "Make a project…"; }}},
  {.id = "open_folder",
    .act = [](Session& s) { s.bench.page.value().pick(WebPage::Pick::folder); },
    .listing = {"File", 13, "Open a folder…", listed_only_if<true>}},
  {.id = "open_kept", .act = browse,
    .listing = {"File", 14, "Open a file kept in this browser…", listed_only_if<true>}},
  {.id = "my_game", .act = [](Session& s) { s.shell.show(Dialog::my_game); },
    .listing = {"File", 10, "My game…"}},
  {.id = "share",
    .act = [](Session& s) { s.shell.ask_for_file(s.saver.shared_feel()); },
    .listing = {"File", 27, "Share…"}},
  {.id = "close_project", .act = [](Session& s) { s.opener.close_project(); },
   .listing = {"File", 15, "Close project", [](auto& s, auto& item) { item.listed = s.project.open() != nullptr; }}},
  {.id = "go_to_parting", .act = [](Session& s) { s.trace.go_to_parting(); },
   .listing = {"File", 35, "Go to where the trace parts", [](auto& s, auto& item) { item.listed = s.trace.shown() != nullptr; item.enabled = item.listed && s.trace.shown()->gap.parting; }}},
  {.id = "fit_to_trace", .act = [](Session& s) { s.trace.fit_tuning(); },
   .listing = {"File", 36, "Fit the tuning to the trace", [](auto& s, auto& item) { item.listed = s.trace.shown() != nullptr; item.enabled = s.trace.has_tape(); }}},
  {.id = "close_trace", .act = [](Session& s) { s.trace.close(); },
   .listing = {"File", 37, "Close the trace", [](auto& s, auto& item) { item.listed = s.trace.shown() != nullptr; }}},
  {.id = "add_to_project",
   .act = [](Session& s) { s.bench.messages.attempt([&] { s.project.add_level(s.bench.document().level().origin); }); }},
  {.id = "rooms", .act = [](Session& s) { toggle(s.preferences.rooms); },
   .listing = {"View", 12, "Rooms", [](auto& s, auto& item) {
     item.listed = s.rooms.has_any();
     item.checked = s.preferences.rooms; }}},
  {.id = "play_demo",
   .act = [](Session& s) { if (s.opener.open_level(std::string(course_names.front()))) s.modes.play_level(); },
   .listing = {"Play", 10, "Play the demo"}},
  {.id = "play_level", .act = [](Session& s) { s.modes.play_level(); },
   .listing = {"Play", 11, "Play this level as a game"}},
  {.id = "first_steps", .act = [](Session& s) { s.shell.show(Dialog::first_steps); },
    .listing = {"Help", 10, "First steps"}},
  {.id = "bindings", .act = [](Session& s) { s.shell.show(Dialog::bindings); },
   .listing = {"Play", 31, "Keys and buttons…"}},
  {.id = "map_roles", .act = [](Session& s) { s.shell.show(Dialog::map_roles); }},
  {.id = "take_shown_tuning", .act = [](Session& s) {
     s.bench.change([&](Document& document) { document.edit_tuning(s.bench.simulation().tuning(), "Use this tick's tuning"); }); }},
  {.id = "revert_tuning", .act = [](Session& s) {
     change_tunings(s, "Reset all values", [](Tunings& all) { all.put(all.open_slot(), TuningDraft::of(all.open().saved)); }); }},
  {.id = "copy_to_other_slot", .act = [](Session& s) {
     change_tunings(s, "Copy to the other slot", [](Tunings& all) { all.put(other_than(all.open_slot()), all.open()); }); }},
  {.id = "stop_comparing", .act = [](Session& s) {
     change_tunings(s, "Stop comparing", [](Tunings& all) { all.stop_comparing(); }); }},
});
// clang-format on

}  // namespace

void Command::carry_out(Session& session) const {
  act(session);
  session.bench.follow_run();
}

Scope scope_of(const ModeMachine& mode) {
  if (mode.editing()) return in_editor;
  return mode.in_game() ? in_game : in_lab;
}

std::span<const Command> commands() {
  return table;
}

const Command& command(std::string_view id) {
  const auto found = std::ranges::find(commands(), id, &Command::id);
  if (found == commands().end()) {
    throw std::logic_error(fmt::format("no command has the id {}", id));
  }
  return *found;
}

std::vector<MenuItem> items_of_menu(std::string_view menu, const Session& session) {
  std::vector<MenuItem> items;
  for (const Command& row : table) {
    if (row.listing.menu != menu) continue;
    MenuItem item{row.id, row.listing.label, session.shell.keys_of(row.id), {}, row.listing.place};
    if (row.listing.update != nullptr) row.listing.update(session, item);
    if (item.listed) items.push_back(item);
  }
  std::ranges::sort(items, {}, &MenuItem::place);
  return items;
}

}  // namespace jumplab
