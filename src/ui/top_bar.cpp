#include "ui/top_bar.h"

#include <fmt/core.h>

#include "scene/hud.h"
#include "ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double longest_name = 150;

// `id` keeps the menu the same one while its title changes.
bool begin_menu(UiContext& ui, std::string_view id, const std::string& title) {
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  ui.landmarks.mark(
      std::string(id) + " menu",
      Box::between(corner, corner + Vec2{text_width(title), ImGui::GetFrameHeight()}));
  return ImGui::BeginMenu(fmt::format("{}###{}", title, id).c_str());
}

bool item(UiContext& ui, const std::string& label, std::string_view aside, bool ticked = false,
          bool enabled = true) {
  const bool chosen = ImGui::MenuItem(label.c_str(), std::string(aside).c_str(), ticked, enabled);
  ui.landmarks.mark(label, "item");
  return chosen;
}

void command_item(UiContext& ui, const std::string& label, Command command, bool ticked = false) {
  if (item(ui, label, shortcut_for(command).keys, ticked)) ui.commands.push_back(command);
}

bool catalogue_item(UiContext& ui, const CatalogueEntry& entry, const Origin& open) {
  return item(ui, entry.name, entry.description, open.built_in() && open.name == entry.name);
}

void draw_file_menu(UiContext& ui) {
  if (!begin_menu(ui, "File", "File")) return;
  command_item(ui, "Open…", Command::open);
  command_item(ui, "Save tuning", Command::save);
  command_item(ui, "Save tuning as…", Command::save_as);
  ImGui::Separator();
  command_item(ui, "Save replay…", Command::save_replay);
  command_item(ui, "Save as test…", Command::save_test);
  command_item(ui, "Save a screenshot", Command::screenshot);
  ImGui::Separator();
  command_item(ui, "Quit", Command::quit);
  ImGui::EndMenu();
}

void draw_play_menu(UiContext& ui) {
  if (!begin_menu(ui, "Play", "Play")) return;
  command_item(ui, "Pause", Command::toggle_pause, ui.bench.run().paused());
  command_item(ui, "Restart", Command::restart);
  command_item(ui, "Watch the recording", Command::watch);
  ImGui::Separator();
  Preferences& preferences = ui.preferences;
  if (item(ui, "Interpolation", "Blend between ticks", preferences.interpolate)) {
    preferences.interpolate = !preferences.interpolate;
  }
  ImGui::Separator();
  if (item(ui, "The display's frame rate", "", !preferences.frame_cap)) {
    preferences.frame_cap.reset();
  }
  for (const int cap : {60, 30, 24, 10}) {
    if (item(ui, fmt::format("At most {} frames a second", cap), "",
             preferences.frame_cap == cap)) {
      preferences.frame_cap = cap;
    }
  }
  ImGui::EndMenu();
}

void draw_view_menu(UiContext& ui) {
  if (!begin_menu(ui, "View", "View")) return;
  command_item(ui, "Overlay", Command::toggle_overlay, ui.preferences.overlay.enabled);
  command_item(ui, "Panels", Command::toggle_panels, ui.preferences.panels);
  command_item(ui, "Fit the view", Command::reset_zoom, !ui.camera.zoomed());
  command_item(ui, "Full screen", Command::toggle_full_screen);
  command_item(ui, "All keys", Command::toggle_help);
  ImGui::Separator();
  const double in_use = std::min(ui.preferences.ui_scale, ui.largest_ui_scale);
  for (const double scale : ui_scales) {
    const bool fits = scale <= ui.largest_ui_scale;
    if (item(ui, fmt::format("UI scale {:g}%", 100 * scale), fits ? "" : "needs a larger window",
             scale == in_use, fits)) {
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
    if (item(ui, elided(stations[index].name, px(2 * longest_name)), "")) {
      ui.bench.go_to(stations[index]);
    }
  }
  ImGui::EndMenu();
}

void draw_unsaved_items(UiContext& ui) {
  const Document& document = ui.bench.document();
  if (!document.has_unsaved_work()) return;
  ImGui::Separator();
  if (document.draft().modified() && item(ui, "Reset all values", "Your changes are kept here")) {
    ui.bench.revert_tuning();
  }
  for (std::size_t index = 0; index < document.set_aside().size(); ++index) {
    const std::string name =
        elided(document.set_aside()[index].saved.origin.name, px(longest_name));
    if (item(ui, fmt::format("{} (draft {})", name, index + 1), "Your unsaved changes")) {
      ui.bench.resume_draft(index);
    }
  }
}

void draw_status(const UiContext& ui) {
  std::string status(status_text(ui.bench.simulation()));
  if (ui.bench.run().tape()) status = "playing a tape, Esc stops it  ·  " + status;
  const float room = ImGui::GetContentRegionAvail().x - px(8);
  if (text_width(status) > room) return;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room - text_width(status));
  text(status, palette::text_soft);
}

}  // namespace

double TopBar::draw(UiContext& ui) const {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(9)});
  const double height = ImGui::GetFrameHeight();
  if (ImGui::BeginMainMenuBar()) {
    text("Jump Lab", palette::accent, Font::bold);
    ImGui::Dummy({px(2), 0});
    draw_file_menu(ui);
    draw_play_menu(ui);
    draw_view_menu(ui);
    draw_level_menu(ui);
    draw_station_menu(ui);
    draw_preset_menu(ui);
    draw_status(ui);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(2);
  return height;
}

void TopBar::draw_level_menu(UiContext& ui) const {
  const Origin open = ui.bench.document().level().origin;
  if (!begin_menu(ui, "Level", "Level: " + elided(open.name, px(longest_name)))) return;
  for (const CatalogueEntry& level : levels_) {
    if (catalogue_item(ui, level, open)) ui.bench.open_level(level.name);
  }
  ImGui::EndMenu();
}

void TopBar::draw_preset_menu(UiContext& ui) const {
  const TuningDraft& draft = ui.bench.document().draft();
  const Origin open = draft.saved.origin;
  const std::string title = fmt::format("Preset: {}{}", elided(open.name, px(longest_name)),
                                        draft.modified() ? " (changed)" : "");
  if (!begin_menu(ui, "Preset", title)) return;
  for (const CatalogueEntry& preset : presets_) {
    if (catalogue_item(ui, preset, open)) ui.bench.open_tuning(preset.name);
  }
  draw_unsaved_items(ui);
  ImGui::EndMenu();
}

}  // namespace jumplab
