#include <fmt/format.h>

#include <algorithm>

#include "window/platform/window.h"
#include "window/scene/hud.h"
#include "window/ui/dialogs/file_chooser.h"
#include "window/ui/menu_items.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double shortest_name = 76;
constexpr double longest_name = 120;

// A narrow window has room only for short ones. Each name gets a quarter of any further width.
std::string menu_title(std::string_view what, const Origin& origin, bool modified) {
  const float width = ImGui::GetIO().DisplaySize.x;
  const float room = px(shortest_name) + std::max(0.0F, width - px(smallest_window_size.width)) / 4;
  const std::string_view mark = width >= px(1300) ? " (changed)" : " *";
  return fmt::format("{}: {}{}", what,
                     elided(origin.import().level.empty() ? Path(origin.name()).stem().string()
                                                          : origin.import().level,
                            std::min(room, px(longest_name))),
                     modified ? mark : "");
}

// In a narrow window it is only in the Play menu.
void draw_game_button(UiContext& ui) {
  const bool visiting = ui.bench.mode().game_waits();
  const char* const label = visiting ? "Back to the game" : "Play the demo";
  if (text_width(label) + px(16) > ImGui::GetContentRegionAvail().x) return;
  if (button(ui, label, 0, visiting)) {
    ui.shell.post(visiting ? CommandId::panels : CommandId::play_demo);
  }
  tooltip(visiting ? "Plays on from here, with no panels." : "Four short courses, as a game.",
          visiting ? "Key: Tab" : "");
}

// Only on the first screen. It is always in the File menu.
void draw_folder_button(UiContext& ui) {
  const char* const label = "Open my game…";
  if (ui.session.project.open() != nullptr || !ui.bench.document().level().origin.is_built_in() ||
      text_width(label) + px(200) > ImGui::GetContentRegionAvail().x) {
    return;
  }
  if (button(ui, label)) ui.shell.post(CommandId::open_folder);
  tooltip("The folder of a game with maps from Tiled, LDtk or Godot.");
}

void draw_bar_buttons(UiContext& ui) {
  const float top = ImGui::GetCursorPosY();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(4)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), 0});
  for (const Slot slot : {Slot::a, Slot::b}) {
    const bool open = slot == ui.bench.document().tunings().open_slot();
    ImGui::SetCursorPosY(top + px(6));
    if (button(ui, name_of(slot), 0, open) && !open) ui.shell.post(CommandId::swap_tunings);
    tooltip("Two tunings to compare. A ghost plays the other one.",
            fmt::format("Key: {}", ui.shell.keys_of(CommandId::swap_tunings)));
  }
  ImGui::Dummy({px(8), 0});
  ImGui::SetCursorPosY(top + px(6));
  const bool editing = ui.bench.mode().editing();
  if (button(ui, editing ? "Play it" : "Edit level", 0, editing)) ui.shell.post(CommandId::editor);
  tooltip("Switches between playing and the level editor.",
          fmt::format("Key: {}",
                      ui.shell.keys_of(editing ? CommandId::play_from_spawn : CommandId::editor)));
  ImGui::Dummy({px(8), 0});
  ImGui::SetCursorPosY(top + px(6));
  if (!editing) draw_game_button(ui);
  ImGui::Dummy({px(8), 0});
  ImGui::SetCursorPosY(top + px(6));
  if (!editing) draw_folder_button(ui);
  ImGui::Dummy({});  // ImGui insists on an item wherever the cursor was put.
  ImGui::PopStyleVar(2);
}

void draw_recent_menu(UiContext& ui) {
  static KindLabels kinds;
  const bool is_open = ImGui::BeginMenu("Open recent", !ui.preferences.recent_files.empty());
  if (!is_open) return ui.landmarks.mark("Open recent", "item");

  if (ImGui::IsWindowAppearing()) kinds = {};
  for (const Path path : std::vector(ui.preferences.recent_files)) {
    const IdScope id(path.string());
    if (menu_item(ui, elided(path.filename().string(), px(300)), kinds.of(path))) {
      ui.opener.open_file(path);
    }
    tooltip(path.string());
  }
  ImGui::EndMenu();
}

void draw_plain_menu(UiContext& ui, MenuName menu, const char* name,
                     const std::function<void()>& after_first_group = {}) {
  if (!begin_menu(ui, name, name)) return;
  command_items(ui, menu, after_first_group);
  ImGui::EndMenu();
}

void draw_play_menu(UiContext& ui) {
  if (!begin_menu(ui, "Play", "Play")) return;
  command_items(ui, MenuName::play);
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
  command_items(ui, MenuName::view);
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
      ui.run.apply(PlacePlayer{stations[index].at, true});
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
    ui.shell.post(CommandId::revert_tuning);
  }
  for (std::size_t index = 0; index < tunings.set_aside().size(); ++index) {
    const std::string name = elided(tunings.set_aside()[index].origin().name(), px(longest_name));
    if (menu_item(ui, fmt::format("{} (draft {})", name, index + 1), "Your unsaved changes")) {
      ui.tuner.resume_draft(index);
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

void draw_level_menu(UiContext& ui) {
  static const std::vector<CatalogueEntry> built_in = built_in_levels();
  const Origin open = ui.bench.document().level().origin;
  const Levels& levels = ui.bench.document().levels();
  if (!begin_menu(ui, "Level", menu_title("Level", open, levels.open().modified()))) return;
  for (const CatalogueEntry& level : built_in) {
    if (catalogue_item(ui, level, open)) ui.opener.open_level(level.name);
  }
  ImGui::Separator();
  if (menu_item(ui, "New level", ui.shell.keys_of(CommandId::new_level))) {
    ui.shell.post(CommandId::new_level);
  }
  if (open.map() != nullptr && menu_item(ui, "Roles", "")) ui.shell.post(CommandId::map_roles);
  for (std::size_t index = 0, number = 0; index < levels.all().size(); ++index) {
    const LevelDraft& draft = levels.all()[index];
    if (draft.modified() &&
        menu_item(ui,
                  fmt::format("{} (draft {})", elided(draft.origin().name(), px(200)), ++number),
                  "Your unsaved changes", index == levels.open_index())) {
      ui.opener.resume_level_draft(index);
    }
  }
  ImGui::EndMenu();
}

void draw_preset_menu(UiContext& ui, PresetMenu& presets) {
  const TuningDraft& draft = ui.bench.document().draft();
  if (!begin_menu(ui, "Preset", menu_title("Preset", draft.origin(), draft.modified()))) return;
  presets.draw(ui, ui.bench.document().tunings().open_slot());
  draw_unsaved_items(ui);
  ImGui::EndMenu();
}

}  // namespace

double draw_top_bar(UiContext& ui, PresetMenu& presets) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(9)});
  const double height = ImGui::GetFrameHeight();
  if (ImGui::BeginMainMenuBar()) {
    text("Jump Lab", palette::accent, Font::bold);
    ImGui::Dummy({px(2), 0});
    draw_plain_menu(ui, MenuName::file, "File", [&] { draw_recent_menu(ui); });
    draw_plain_menu(ui, MenuName::edit, "Edit");
    if (!ui.bench.mode().editing()) draw_play_menu(ui);
    draw_view_menu(ui);
    draw_plain_menu(ui, MenuName::help, "Help");
    draw_level_menu(ui);
    if (!ui.bench.mode().editing()) draw_station_menu(ui);
    draw_preset_menu(ui, presets);
    draw_bar_buttons(ui);
    if (!ui.bench.mode().editing()) draw_status(ui);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(2);
  return height;
}

}  // namespace jumplab
