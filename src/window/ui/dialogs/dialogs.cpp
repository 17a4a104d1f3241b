#include "window/ui/dialogs/dialogs.h"

#include <fmt/format.h>

#include "files/storage/save_file.h"
#include "session/commands/kept_files.h"
#include "window/platform/events.h"
#include "window/ui/editor/form.h"
#include "window/ui/menu_items.h"

namespace jumplab {
namespace {

constexpr double my_game_width = 440;

template <typename Source, typename Namer>
void draw_bound(UiContext& ui, BindingTable<Source>& table, Action action, float column,
                Namer name_of_source) {
  const IdScope id(std::to_string(column));
  const std::vector<Source> bound = table.of(action);
  for (std::size_t index = 0; index < bound.size(); ++index) {
    index == 0 ? ImGui::SameLine(column) : ImGui::SameLine(0, px(3));
    const std::string name = elided(name_of_source(bound[index]), px(90));
    if (ImGui::Button(fmt::format("{}###{}", name, index).c_str())) table.unbind(bound[index]);
    ui.landmarks.mark(name, "binding");
    tooltip("Click to remove it.");
  }
}

// Which keys and pad buttons play the game. Returns whether it is still open.
bool draw_bindings_dialog(UiContext& ui) {
  std::optional<Action>& waiting_for = ui.rebinder.waiting_for;
  Bindings& bindings = ui.preferences.bindings;
  text("Keys and buttons", palette::text, Font::bold);
  paragraph(
      "Signs and hints name the first of each. The left stick always moves. A key that plays is "
      "then a shortcut only with Alt.",
      palette::text_soft, px(760));
  for (std::size_t index = 0; index < action_names.size(); ++index) {
    const auto action = static_cast<Action>(index);
    const IdScope id(action_names.at(index));
    ImGui::AlignTextToFramePadding();
    text(action_names.at(index));
    ImGui::SameLine(px(80));
    if (option_button(waiting_for == action ? "Press it…###add" : "Add###add",
                      waiting_for == action, px(84))) {
      waiting_for = action;
    }
    ui.landmarks.mark(action_names.at(index), "add");
    draw_bound(ui, bindings.keys, action, px(180), name_of_key);
    draw_bound(ui, bindings.buttons, action, px(580), [](PadButton button) {
      return pad_button_names.at(static_cast<std::size_t>(button));
    });
  }
  ImGui::Spacing();
  const bool done = button(ui, "Done");
  ImGui::SameLine();
  if (button(ui, "Back to the usual ones")) bindings = {};
  return !done;
}

void draw_key_row(std::string_view keys, std::string_view meaning) {
  const float meanings = ImGui::GetCursorPosX() + px(122);
  text(keys, palette::accent, Font::mono);
  ImGui::SameLine();
  ImGui::SetCursorPosX(meanings);
  text(meaning);
}

void draw_shortcut_column(std::span<const Command* const> column, const ShortcutNames& names) {
  ImGui::BeginGroup();
  for (const Command* row : column) draw_key_row(names.at(row->id), row->help);
  ImGui::EndGroup();
}

void draw_editor_mouse_rows() {
  draw_key_row("Click, drag", "Draw with the chosen tool; or select, move and resize");
  draw_key_row("Right-click", "Delete what is under the pointer");
  draw_key_row("Right-drag", "Pan; the middle button does too, and the wheel zooms");
}

void draw_movement_rows(const ControlNames& names) {
  draw_key_row(names.move, "Move. In side view the key for up also jumps, unless dash is on");
  for (const ButtonInfo& button : button_table) {
    draw_key_row(names.filled_in(fmt::format("{{{}}}", button.name)), button.help);
  }
  draw_key_row(names.filled_in("{down} + {jump}"), "Drop through a one-way platform");
}

// Every key and what it does.
void draw_key_list(Scope scope, const ControlNames& names) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  scope == in_editor ? draw_editor_mouse_rows() : draw_movement_rows(names);
  if (scope == in_lab) {
    draw_key_row("Mouse", "Add, fling and remove balls, or drop the player: see the Level tab");
  }
  ImGui::Separator();
  std::vector<const Command*> listed;
  for (const Command& row : commands()) {
    if ((row.scopes & scope) != 0 && names.shortcuts->contains(row.id)) listed.push_back(&row);
  }
  const std::size_t half = (listed.size() + 1) / 2;
  draw_shortcut_column(std::span(listed).first(half), *names.shortcuts);
  ImGui::SameLine(0, px(28));
  draw_shortcut_column(std::span(listed).subspan(half), *names.shortcuts);
  ImGui::PopStyleVar();
}

bool draw_help(UiContext& ui) {
  text("Keys", palette::text, Font::bold);
  draw_key_list(scope_of(ui.bench.mode()), ui.names);
  return !button(ui, "Close");
}

bool draw_first_steps(UiContext& ui) {
  text("First steps", palette::text, Font::bold);
  const auto key = [&](CommandId id) { return std::string(ui.shell.keys_of(id)); };
  for (const auto& [step, how] :
       {std::pair{"Play", "Move with {move} and jump with {jump}. Hold " + key(CommandId::rewind) +
                              " to rewind."},
        {"Set up",
         "File > My game… takes your view, tile size and hero, and makes a project with a first "
         "room."},
        {"Tune",
         "Type the jump that you want at the top of the Tune tab, or drag any slider while you "
         "play. " +
             key(CommandId::swap_tunings) + " swaps two tunings."},
        {"Build", key(CommandId::editor) + " opens the level editor. File > Open a folder… opens "
                                           "your game from Tiled, LDtk or Godot."},
        {"Check",
         "The Reach tab shows what the player can get to, and which jumps a change has broken."},
        {"Ship",
         "File > Export tuning… writes a controller for Godot, Unity or C#. File > Share… makes "
         "one file for a playtester."}}) {
    text(step, palette::accent, Font::bold);
    ImGui::SameLine(px(96));
    paragraph(ui.names.filled_in(how), palette::text, px(520));
  }
  paragraph(
      "The manual is the folder docs, in the download and in the source code. It begins with a "
      "ten-minute tutorial.",
      palette::text_dim, px(600));
  return !button(ui, "Close");
}

// Returns whether it stays up.
bool draw_game_folder(UiContext& ui) {
  constexpr double width = 520;
  GameFolder& game = ui.shell.game_folder.value();
  const Path project = game.usual_project();
  text("A project for " + elided(game.folder.filename().string(), px(360)), palette::text,
       Font::bold);
  paragraph("These maps were found. Those that look like levels are ticked.", palette::text_soft,
            px(width));
  const float rows = static_cast<float>(std::min<std::size_t>(game.maps.size(), 9)) + 0.9F;
  begin_dark_child("maps", {px(width), rows * ImGui::GetFrameHeightWithSpacing()});
  for_each_visible_row(game.maps.size(), 0, [&](std::size_t row) {
    const std::string name = game.maps[row].path.lexically_relative(game.folder).generic_string();
    const IdScope id(name);
    ImGui::Checkbox("##level", &game.maps[row].is_a_level);
    ui.landmarks.mark(name, "map");
    ImGui::SameLine();
    text(elided(name, px(width - 70)));
  });
  ImGui::EndChild();
  const std::string hero =
      Path(game.hero.sprite.name).lexically_relative(game.folder).generic_string();
  paragraph(
      fmt::format("{} The project is saved there as {}, and none of the game's files is changed.",
                  hero.empty() ? "No hero was found; File > My hero… chooses one."
                               : "The hero is " + hero + ".",
                  project.filename().string()),
      palette::text_soft, px(width));
  draw_error(ui, px(width));
  if (button(ui, "Make the project", 0, true) &&
      ui.messages.attempt([&] { game.write_project(project); }) &&
      ui.opener.open_project(project)) {
    return false;
  }
  ImGui::SameLine();
  if (button(ui, "Open only one file…")) {
    ui.shell.ask_for_file(ui.opener.request_in(game.maps.front().path.parent_path()));
  }
  ImGui::SameLine();
  return !button(ui, "Cancel");
}

// Only for when the work cannot be kept for the next start.
bool draw_quit(UiContext& ui) {
  text("Quit without saving?", palette::text, Font::bold);
  paragraph("There are unsaved changes, and they cannot be kept for the next start.",
            palette::text_soft, px(480));
  const bool tuning_changed = ui.bench.document().draft().modified();
  if (ui.session.project.modified()) {
    if (button(ui, "Save…")) ui.shell.ask_for_file(ui.saver.project());
    ImGui::SameLine();
  } else if (tuning_changed || ui.bench.document().levels().open().modified()) {
    if (button(ui, "Save…")) {
      ui.shell.ask_for_file(tuning_changed ? ui.saver.tuning() : ui.saver.level());
    }
    ImGui::SameLine();
  }
  if (button(ui, "Quit anyway")) ui.shell.post(CommandId::quit);
  ImGui::SameLine();
  return !button(ui, "Cancel");
}

}  // namespace

bool MyGameDialog::draw(UiContext& ui) {
  text("My game", palette::text, Font::bold);
  paragraph("Lengths are in your game's pixels. All of it can be changed later.",
            palette::text_soft, px(my_game_width));
  draw_fields(ui);
  draw_error(ui, px(my_game_width));

  ImGui::Spacing();
  const bool has_project = ui.session.project.open() != nullptr;
  if (has_project) {
    if (button(ui, "Apply to this project", 0, true) && ui.apply_to_project(setup_)) return false;
    ImGui::SameLine();
  }
  if (button(ui, "Start a new game…", 0, !has_project) &&
      ui.messages.attempt([&] { setup_.tuning(); })) {
    ui.shell.ask_for_file(ui.new_game_request(setup_));
  }
  ImGui::SameLine();
  return !button(ui, "Cancel");
}

void MyGameDialog::draw_fields(UiContext& ui) {
  const GameSetup before = setup_;
  Form form(ui, fields_);
  setup_.view =
      static_cast<View>(form.choice("View", view_names, static_cast<std::size_t>(setup_.view)));
  form.number("Tile size", setup_.tile, "px");
  if (!tile_range.contains(setup_.tile) && !ui.messages.attempt([&] { setup_.tuning(); })) {
    setup_.tile = before.tile;
  }
  form.point("Hero", setup_.hero, "px wide and high");
  form.point("Viewport", setup_.viewport, "px on the screen at once");
  draw_preset_picker(ui);

  has_own_hero_ = has_own_hero_ || setup_.hero != before.hero;
  has_own_viewport_ = has_own_viewport_ || setup_.viewport != before.viewport;
  if (!has_own_hero_) setup_.hero = setup_.hero_of_feel();
  if (!has_own_viewport_) setup_.viewport = setup_.viewport * (setup_.tile / before.tile);
}

void MyGameDialog::draw_preset_picker(UiContext& ui) {
  static const std::array presets{presets_for(View::side), presets_for(View::top)};
  const TuningDraft& draft = ui.bench.document().draft();
  const std::string open = fmt::format(
      "The open tuning ({})", elided(Path(draft.origin().name()).stem().string(), px(140)));
  Form::begin_row("Start from");
  picker_button("presets", preset_.empty() ? open : preset_, px(my_game_width - 104));
  ui.landmarks.mark("Start from", "menu");
  if (!ImGui::BeginPopup("presets")) return;

  if (menu_item(ui, open, "", preset_.empty())) {
    preset_.clear();
    setup_.feel = draft.current;
  }
  for (const CatalogueEntry& preset : presets.at(static_cast<std::size_t>(setup_.view))) {
    if (!menu_item(ui, preset.name, preset.description, preset.name == preset_)) continue;
    preset_ = preset.name;
    setup_.feel = load_tuning({preset.name}).file.tuning;
  }
  ImGui::EndPopup();
}

bool KeptFilesDialog::draw(UiContext& ui) {
  constexpr double width = 680;
  if (ImGui::IsWindowAppearing()) *this = {};
  if (files_.empty()) files_ = kept_files(ui.bench);
  text("Kept files", palette::text, Font::bold);
  paragraph(
      "They are in this browser only, and a browser may clear them. Download what you want to "
      "keep. "
      "A name that ends in .bak is an earlier version.",
      palette::text_soft, px(width));
  begin_dark_child("files", {px(width), px(320)});
  if (files_.empty()) text("There are none yet.", palette::text_dim);
  bool has_changed = false;
  for_each_visible_row(files_.size(), 0, [&](std::size_t row) {
    has_changed = draw_row(ui, files_[row]) || has_changed;
  });
  ImGui::EndChild();
  if (has_changed) files_.clear();
  draw_error(ui, px(width));
  return !button(ui, "Close");
}

bool KeptFilesDialog::draw_row(UiContext& ui, const Path& file) {
  const WebPage& page = ui.bench.page.value();
  const IdScope id(file.string());
  const std::string name = file.filename().string();
  const auto action = [&](std::string_view label, double from_right, bool lit = false) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - px(from_right));
    const bool clicked = option_button(label, lit, px(84));
    ui.landmarks.mark(name, label);
    return clicked;
  };
  const std::optional<UserFolder>& user = ui.bench.user_folder;
  std::string label = file.lexically_relative(page.home).string();
  if (user && file.parent_path() == user->presets()) label = "My presets: " + name;
  if (user && file.parent_path() == user->best_runs()) label = "Best time: " + name;
  ImGui::AlignTextToFramePadding();
  text(elided(label, ImGui::GetContentRegionAvail().x - px(272)));

  bool has_changed = false;
  if (const auto original = original_of(file); original && action("Restore", 260)) {
    has_changed = ui.messages.attempt([&] { bring_in(file, *original); });
  }
  if (action("Download", 172)) page.download(file, {file});
  const bool is_asked = to_delete_ == file;
  if (action(is_asked ? "Really?" : "Delete", 84, is_asked)) {
    to_delete_ = file;
    if (is_asked) remove_file(file);
    has_changed = is_asked;
  }
  return has_changed;
}

void Dialogs::draw(UiContext& ui) {
  prepare(ui);
  std::optional<Dialog>& dialog = ui.shell.dialog;
  if (dialog && !ImGui::IsPopupOpen("dialog")) {
    ImGui::OpenPopup("dialog");
    ui.messages.dismiss_notices();
  }
  ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) / 2), ImGuiCond_Always,
                          im(anchor::centre));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(18)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  const bool open = ImGui::BeginPopupModal(
      "dialog", nullptr,
      (fixed_window & ~ImGuiWindowFlags_NoNav) | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(2);
  if (!open) return;

  if (dialog && !draw_body(ui, *dialog)) dialog.reset();
  if (!dialog) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialogs::prepare(UiContext& ui) {
  if (auto request = std::exchange(ui.shell.file_request_due, {})) chooser_.emplace(*request);
  if (ui.shell.dialog != Dialog::my_game) my_game_.reset();
  if (ui.shell.dialog == Dialog::my_game && !my_game_) my_game_.emplace(ui.session);
  if (ui.shell.dialog != Dialog::hero) hero_.reset();
  if (ui.shell.dialog == Dialog::hero && !hero_) {
    hero_.emplace(ui, std::exchange(ui.shell.hero_due, {}));
  }
}

bool Dialogs::draw_body(UiContext& ui, Dialog dialog) {
  switch (dialog) {
    case Dialog::file: return chooser_->draw(ui);
    case Dialog::my_game: return my_game_->draw(ui);
    case Dialog::export_tuning: return export_.draw(ui);
    case Dialog::game_folder: return draw_game_folder(ui);
    case Dialog::hero: return hero_->draw(ui);
    case Dialog::bindings: return draw_bindings_dialog(ui);
    case Dialog::help: return draw_help(ui);
    case Dialog::first_steps: return draw_first_steps(ui);
    case Dialog::kept_files: return kept_files_.draw(ui);
    case Dialog::quit: break;
  }
  return draw_quit(ui);
}

}  // namespace jumplab
