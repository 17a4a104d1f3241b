#include "window/ui/top_bar.h"

#include <fmt/format.h>

#include "files/storage/map_loader.h"
#include "window/scene/hud.h"
#include "window/ui/menu_items.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double longest_name = 120;

// A narrow window has room only for short ones.
std::string menu_title(std::string_view what, const Origin& origin, bool modified) {
  const bool roomy = ImGui::GetIO().DisplaySize.x >= px(1300);
  const std::string_view mark = roomy ? " (changed)" : " *";
  return fmt::format(
      "{}: {}{}", what,
      elided(origin.import.level.empty() ? Path(origin.name).stem().string() : origin.import.level,
             px(roomy ? longest_name : 76)),
      modified ? mark : "");
}

void draw_file_menu(UiContext& ui) {
  if (!begin_menu(ui, "File", "File")) return;
  command_item(ui, "New level", Command::new_level);
  command_item(ui, "Open…", Command::open);
  ImGui::Separator();
  const auto save_item = [&](const std::string& label, Command command, Command by_key,
                             bool is_level) {
    const bool has_key = is_level == ui.bench.save_means_level();
    if (menu_item(ui, label, has_key ? shortcut_for(by_key).keys : "")) {
      ui.commands.push_back(command);
    }
  };
  save_item("Save level", Command::save_level, Command::save, true);
  save_item("Save level as…", Command::save_level_as, Command::save_as, true);
  save_item("Save tuning", Command::save_tuning, Command::save, false);
  save_item("Save tuning as…", Command::save_tuning_as, Command::save_as, false);
  command_item(ui, "Export tuning…", Command::export_tuning);
  ImGui::Separator();
  command_item(ui, "Save replay…", Command::save_replay);
  command_item(ui, "Save as test…", Command::save_test);
  command_item(ui, "Save a screenshot", Command::screenshot);
  ImGui::Separator();
  command_item(ui, "Quit", Command::quit);
  ImGui::EndMenu();
}

void draw_edit_menu(UiContext& ui) {
  if (!begin_menu(ui, "Edit", "Edit")) return;
  const auto step_item = [&](std::string_view verb, std::string_view step, Command command) {
    command_item(ui, fmt::format("{}{}{}", verb, step.empty() ? "" : ": ", elided(step, px(300))),
                 command, false, !step.empty());
  };
  step_item("Undo", ui.bench.document().undo_label(), Command::undo);
  step_item("Redo", ui.bench.document().redo_label(), Command::redo);
  ImGui::Separator();
  command_item(ui, "Edit the level", Command::toggle_editor, ui.bench.editing());
  if (ui.bench.editing()) {
    const bool any = !ui.bench.editor().selection().empty();
    command_item(ui, "Select all", Command::select_all);
    command_item(ui, "Duplicate", Command::duplicate, false, any);
    command_item(ui, "Delete", Command::erase, false, any);
  } else {
    command_item(ui, "Find a slider", Command::find);
  }
  ImGui::EndMenu();
}

// In a narrow window it is only in the Play menu.
void draw_game_button(UiContext& ui) {
  const bool visiting = ui.bench.play().phase() == PlayMode::Phase::in_lab;
  const char* const label = visiting ? "Back to the game" : "Play the demo";
  if (text_width(label) + px(16) > ImGui::GetContentRegionAvail().x) return;
  if (option_button(label, visiting)) {
    ui.commands.push_back(visiting ? Command::toggle_panels : Command::play_demo);
  }
  ui.landmarks.mark(label, "button");
  tooltip(visiting ? "Plays on from here, with no panels." : "Three short courses, as a game.",
          visiting ? "Key: Tab" : "");
}

void draw_bar_buttons(UiContext& ui) {
  const float top = ImGui::GetCursorPosY();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(4)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), 0});
  for (const Slot slot : {Slot::a, Slot::b}) {
    const bool open = slot == ui.bench.document().tunings().open_slot();
    ImGui::SetCursorPosY(top + px(6));
    if (option_button(name_of(slot), open) && !open) ui.commands.push_back(Command::swap_tunings);
    ui.landmarks.mark(name_of(slot), "button");
    tooltip("Two tunings to compare. A ghost plays the other one.", "Key: B");
  }
  ImGui::Dummy({px(8), 0});
  ImGui::SetCursorPosY(top + px(6));
  const char* const mode = ui.bench.editing() ? "Play it" : "Edit level";
  if (option_button(mode, ui.bench.editing())) ui.commands.push_back(Command::toggle_editor);
  ui.landmarks.mark(mode, "button");
  tooltip("Switches between playing and the level editor.", "Key: E");
  ImGui::Dummy({px(8), 0});
  ImGui::SetCursorPosY(top + px(6));
  if (!ui.bench.editing()) draw_game_button(ui);
  ImGui::Dummy({});  // ImGui insists on an item wherever the cursor was put.
  ImGui::PopStyleVar(2);
}

void draw_play_menu(UiContext& ui) {
  if (!begin_menu(ui, "Play", "Play")) return;
  command_item(ui, "Play the demo", Command::play_demo);
  command_item(ui, "Play this level as a game", Command::play_level);
  ImGui::Separator();
  command_item(ui, "Pause", Command::toggle_pause, ui.bench.run().paused());
  command_item(ui, "Restart", Command::restart);
  command_item(ui, "Watch the recording", Command::watch);
  ImGui::Separator();
  command_item(ui, "Sound", Command::toggle_mute, !ui.preferences.presentation.muted);
  command_item(ui, "Keys and buttons…", Command::choose_bindings);
  ImGui::Separator();
  Preferences& preferences = ui.preferences;
  if (menu_item(ui, "Interpolation", "Blend between ticks", preferences.interpolate)) {
    preferences.interpolate = !preferences.interpolate;
  }
  ImGui::Separator();
  if (menu_item(ui, "The display's frame rate", "", !preferences.frame_cap)) {
    preferences.frame_cap.reset();
  }
  for (const int cap : {60, 30, 24, 10}) {
    if (menu_item(ui, fmt::format("At most {} frames a second", cap), "",
                  preferences.frame_cap == cap)) {
      preferences.frame_cap = cap;
    }
  }
  ImGui::EndMenu();
}

void draw_view_menu(UiContext& ui) {
  if (!begin_menu(ui, "View", "View")) return;
  command_item(ui, "Overlay", Command::toggle_overlay, ui.preferences.overlay.enabled);
  const bool visiting = ui.bench.play().phase() == PlayMode::Phase::in_lab && !ui.bench.editing();
  command_item(ui, visiting ? "Back to the game" : "Panels", Command::toggle_panels, !visiting);
  command_item(ui, "Fit the view", Command::reset_zoom, !ui.camera.zoomed());
  command_item(ui, "Full screen", Command::toggle_full_screen);
  command_item(ui, "All keys", Command::toggle_help);
  ImGui::Separator();
  for (const double scale : ui_scales) {
    const bool fits = scale <= ui.largest_ui_scale;
    if (menu_item(ui, fmt::format("UI scale {:g}%", 100 * scale),
                  fits ? "" : "needs a larger window", scale == ui.ui_scale, fits)) {
      ui.preferences.ui_scale = scale;
    }
    if (!fits) break;
  }
  ImGui::EndMenu();
}

void draw_station_menu(UiContext& ui) {
  const std::vector<Station>& stations = ui.bench.simulation().level().stations;
  if (stations.empty() || !begin_menu(ui, "Station", "Station")) return;
  for (std::size_t index = 0; index < stations.size(); ++index) {
    const IdScope id(std::to_string(index));
    if (menu_item(ui, elided(stations[index].name, px(2 * longest_name)), "")) {
      ui.bench.go_to(stations[index]);
    }
  }
  ImGui::EndMenu();
}

void draw_unsaved_items(UiContext& ui) {
  const Tunings& tunings = ui.bench.document().tunings();
  if (!tunings.open().modified() && tunings.set_aside().empty()) return;
  ImGui::Separator();
  if (tunings.open().modified() &&
      menu_item(ui, "Reset all values", "The present ones stay in this menu as a draft")) {
    ui.bench.revert_tuning();
  }
  for (std::size_t index = 0; index < tunings.set_aside().size(); ++index) {
    const std::string name = elided(tunings.set_aside()[index].saved.origin.name, px(longest_name));
    if (menu_item(ui, fmt::format("{} (draft {})", name, index + 1), "Your unsaved changes")) {
      ui.bench.resume_draft(index);
    }
  }
}

void draw_status(const UiContext& ui) {
  std::string status(status_text(ui.bench.simulation()));
  if (ui.bench.run().tape()) status = "playing a tape, Esc stops it  ·  " + status;
  const float room = ImGui::GetContentRegionAvail().x - px(8);
  if (text_width(status) > room) return;
  const Vec2 corner = vec(ImGui::GetWindowPos());
  paint_text(status, {ImGui::GetCursorScreenPos().x + room, corner.y + ImGui::GetFrameHeight() / 2},
             anchor::right, palette::text_soft);
}

}  // namespace

double TopBar::draw(UiContext& ui) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(9)});
  const double height = ImGui::GetFrameHeight();
  if (ImGui::BeginMainMenuBar()) {
    text("Jump Lab", palette::accent, Font::bold);
    ImGui::Dummy({px(2), 0});
    draw_file_menu(ui);
    draw_edit_menu(ui);
    if (!ui.bench.editing()) draw_play_menu(ui);
    draw_view_menu(ui);
    draw_level_menu(ui);
    if (!ui.bench.editing()) draw_station_menu(ui);
    draw_preset_menu(ui);
    draw_bar_buttons(ui);
    if (!ui.bench.editing()) draw_status(ui);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(2);
  return height;
}

void TopBar::draw_level_menu(UiContext& ui) const {
  const Origin open = ui.bench.document().level().origin;
  const Levels& levels = ui.bench.document().levels();
  if (!begin_menu(ui, "Level", menu_title("Level", open, levels.open().modified()))) return;
  for (const CatalogueEntry& level : levels_) {
    if (catalogue_item(ui, level, open)) ui.bench.open_level(level.name);
  }
  ImGui::Separator();
  command_item(ui, "New level", Command::new_level);
  if (is_map(open.path)) command_item(ui, "Map roles…", Command::choose_map_roles);
  for (std::size_t index = 0, number = 0; index < levels.all().size(); ++index) {
    const LevelDraft& draft = levels.all()[index];
    if (draft.modified() &&
        menu_item(ui,
                  fmt::format("{} (draft {})", elided(draft.saved.origin.name, px(200)), ++number),
                  "Your unsaved changes", index == levels.open_index())) {
      ui.bench.resume_level_draft(index);
    }
  }
  ImGui::EndMenu();
}

void TopBar::draw_preset_menu(UiContext& ui) {
  const TuningDraft& draft = ui.bench.document().draft();
  if (!begin_menu(ui, "Preset", menu_title("Preset", draft.saved.origin, draft.modified()))) return;
  presets_.draw(ui, ui.bench.document().tunings().open_slot());
  draw_unsaved_items(ui);
  ImGui::EndMenu();
}

}  // namespace jumplab
