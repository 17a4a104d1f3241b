#include "window/ui/editor/editor_panel.h"

#include <fmt/format.h>

#include <tuple>

#include <fmt/ranges.h>
#include <sstream>
#include "files/storage/library.h"
#include "files/text/words.h"
#include "session/project/project_saver.h"
#include "window/ui/editor/form.h"
#include "window/ui/menu_items.h"
#include "window/ui/panels.h"

namespace jumplab {
namespace {

// The user's own come first: the open one if it is a file elsewhere, and then their presets.
std::vector<std::string> tunings_on_offer(const Workbench& bench) {
  const Origin& open = bench.document().draft().origin();
  const Origin level = bench.document().level().origin;
  const std::vector<Path> presets =
      bench.user_folder ? toml_files_in(bench.user_folder->presets()) : std::vector<Path>();

  std::vector<std::string> names;
  if (open.file() != nullptr &&
      std::ranges::none_of(presets, [&](const Path& path) { return open.is_file(path); })) {
    names.push_back(
        named_from(level.file() != nullptr ? level.file()->path : Path("unsaved"), open).name);
  }
  for (const Path& path : presets) {
    const std::string name = path.stem().string();
    names.push_back(find_built_in(AssetKind::preset, name) ? full_path(path).generic_string()
                                                           : name);
  }
  for (const std::string_view name : built_in_names(AssetKind::preset)) names.emplace_back(name);
  return names;
}

void draw_scenery_choice(UiContext& ui, Scenery& scenery) {
  Form::begin_row("Scenery");
  picker_button("scenery", scenery_names.at(static_cast<std::size_t>(scenery)), px(148));
  ui.landmarks.mark("Scenery");
  if (!ImGui::BeginPopup("scenery")) return;
  for (std::size_t index = 0; index < scenery_names.size(); ++index) {
    if (ImGui::Selectable(std::string(scenery_names.at(index)).c_str())) {
      scenery = static_cast<Scenery>(index);
    }
    ui.landmarks.mark(scenery_names.at(index), "scenery");
  }
  ImGui::EndPopup();
}

void draw_goal_needs(Form& form, std::vector<std::string>& flags) {
  const std::string before = fmt::to_string(fmt::join(flags, ", "));
  std::string typed = before;
  form.words("Goal needs", typed);
  tooltip("Flags, with commas between them. \"coins\" means every coin.");
  if (typed == before) return;
  flags.clear();
  std::istringstream list(typed);
  for (std::string flag; std::getline(list, flag, ',');) {
    if (!trimmed(flag).empty()) flags.emplace_back(trimmed(flag));
  }
}

std::optional<double> unit_tile(const Editor& editor) {
  return editor.measures_in_tiles ? std::optional(editor.level().tile) : std::nullopt;
}

std::vector<ToolInfo> forms_of(Tool plain) {
  std::vector<ToolInfo> forms = tools();
  std::erase_if(forms, [&](const ToolInfo& one) {
    return plain.is_a_form() || !one.tool.is_a_form() || one.tool.draws != plain.draws;
  });
  return forms;
}

void draw_tool(UiContext& ui, const ToolInfo& offered, bool is_lit, float width) {
  if (option_button(offered.label, is_lit, width)) ui.editor.tool = offered.tool;
  ui.landmarks.mark(offered.label, "tool");
  const auto row = std::ranges::find(commands(), std::optional(offered.tool), &Command::tool);
  const std::string_view key = row == commands().end() ? "" : ui.shell.keys_of(row->id);
  const Box box = last_item_box();
  paint_text(key, {box.right - px(5), box.centre().y}, anchor::right,
             is_lit ? palette::backdrop : palette::text_dim);
}

// The forms of a kind show only while it is chosen. Returns the height at which they begin.
float draw_tool_grid(UiContext& ui) {
  float top = 0;
  constexpr int columns = 3;
  const Tool chosen = ui.editor.tool;
  const float width = share_of_line(columns);
  for (const bool are_forms : {false, true}) {
    int column = 0;
    for (const ToolInfo& offered : tools()) {
      if (offered.tool.is_a_form() != are_forms ||
          (are_forms && offered.tool.draws != chosen.draws)) {
        continue;
      }
      if (column++ % columns > 0) ImGui::SameLine();
      draw_tool(ui, offered, offered.tool == chosen, width);
      const auto forms = texts_of<std::string_view>(forms_of(offered.tool), &ToolInfo::label);
      if (!forms.empty()) tooltip(fmt::format("Also {}.", fmt::join(forms, ", ")));
    }
    if (are_forms) break;
    ImGui::Separator();
    top = ImGui::GetCursorPosY();
  }
  return top;
}

void draw_tools(UiContext& ui) {
  Editor& editor = ui.editor;
  // Room for two rows of forms and two lines, so that what follows stays put.
  const float below = draw_tool_grid(ui) + 2 * ImGui::GetFrameHeightWithSpacing() +
                      2 * ImGui::GetTextLineHeight() + px(8);
  paragraph(std::ranges::find(tools(), editor.tool, &ToolInfo::tool)->help, palette::text_dim);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));

  Form::begin_row("Snap, in tiles");
  const float choice = share_of_line(4);
  for (const auto& [label, share] :
       {std::pair{"Off", 0.0}, {"1/4", 0.25}, {"1/2", 0.5}, {"1", 1.0}}) {
    if (share > 0) ImGui::SameLine();
    if (option_button(label, editor.snap == share, choice)) editor.snap = share;
    ui.landmarks.mark(label, "snap");
  }
  Form::begin_row("Sizes in");
  for (const bool in_tiles : {true, false}) {
    if (!in_tiles) ImGui::SameLine();
    if (button(ui, in_tiles ? "Tiles" : "Pixels", 2 * choice + px(4),
               editor.measures_in_tiles == in_tiles)) {
      editor.measures_in_tiles = in_tiles;
    }
  }

  bool reach = ui.preferences.shows_reach();
  Form::begin_row("Show reach");
  if (ImGui::Checkbox("##reach", &reach)) {
    ui.preferences.overlay.choose(Layer::reach, reach);
    ui.preferences.overlay.enabled = true;
    if (ui.preferences.tab == Tab::reach) ui.preferences.tab = Tab::tune;
  }
  tooltip("What can be got to, and how hard each jump is, as you draw.");
}

}  // namespace

// The row in which a level names the tuning that it is made for.
void EditorPanel::draw_tuning_picker(UiContext& ui, FileRef& named) {
  Form::begin_row("Tuning");
  if (picker_button("tunings", named.empty() ? "None" : named.name,
                    ImGui::GetContentRegionAvail().x)) {
    tunings_ = tunings_on_offer(ui.bench);
  }
  ui.landmarks.mark("Tuning", "menu");
  tooltip("The preset or file that it is made for. It is used unless the player has chosen one.");
  if (!ImGui::BeginPopup("tunings")) return;

  if (menu_item(ui, "None", "", named.empty())) named = {};
  for (const std::string& name : tunings_) {
    const IdScope id(name);
    const bool is_own = own_preset_named(name).has_value();
    if (menu_item(ui, elided(name, px(300)), is_own ? "yours, on this computer only" : "",
                  name == named.name)) {
      named = {name};
    }
  }
  ImGui::EndPopup();
}

void EditorPanel::draw(UiContext& ui, const Box& area) {
  place_next_window(area);
  ImGui::Begin("editor", nullptr, fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(4), px(5)});
  draw_tools(ui);
  ImGui::Spacing();
  draw_selection(ui);
  ImGui::Spacing();
  draw_unsafe_respawns(ui, ui.unsafe_respawns);
  draw_level_keys(ui);
  ImGui::PopStyleVar();
  ImGui::End();
}

void EditorPanel::draw_selection(UiContext& ui) {
  Editor& editor = ui.editor;
  if (editor.selection().empty()) return;
  const ThingId first = editor.selection().front();
  const bool single = editor.selection().size() == 1;
  const std::string note = single ? std::string(info_of(first.kind).name)
                                  : fmt::format("{} things", editor.selection().size());
  if (!section(ui, "Selection", true, note)) return;
  if (single) {
    const IdScope id(fmt::format("{} {}", note, first.index));
    const Thing before = thing_at(first, editor.level());
    Thing thing = before;
    Form form(ui, fields_, unit_tile(ui.editor));
    fill_in(form, thing);
    if (thing != before) editor.replace_selected(thing);
  }
  const float width = share_of_line(2);
  if (button(ui, "Duplicate", width)) editor.duplicate();
  ImGui::SameLine();
  if (button(ui, "Delete", width)) editor.erase();
}

void EditorPanel::draw_level_keys(UiContext& ui) {
  if (!section(ui, "Level", true, "", "editor")) return;
  const IdScope id("level");
  const Level& level = ui.editor.level();
  // Only the keys, because copying a whole level on every frame would cost its size.
  const auto keys_of = [](const Level& from) {
    return Level{.name = from.name,
                 .description = from.description,
                 .view = from.view,
                 .scenery = from.scenery,
                 .size = from.size,
                 .tile = from.tile,
                 .goal_needs = from.goal_needs,
                 .tuning = from.tuning,
                 .next = from.next};
  };
  Level keys = keys_of(level);
  Form form(ui, fields_, unit_tile(ui.editor));
  form.words("Title", keys.name);
  form.point("Level size", keys.size);
  form.number("Tile", keys.tile, "px a side");
  keys.view =
      static_cast<View>(form.choice("View", view_names, static_cast<std::size_t>(keys.view)));
  draw_scenery_choice(ui, keys.scenery);
  form.words("Description", keys.description);
  draw_tuning_picker(ui, keys.tuning);
  form.words("Next level", keys.next.name);
  tooltip("A built-in name, or a path from this level's file.");
  if (level.goal) draw_goal_needs(form, keys.goal_needs);
  if (keys.tile != level.tile) return ui.editor.change_tile(keys.tile);
  if (keys == keys_of(level)) return;

  Level edited = level;
  std::tie(edited.name, edited.description, edited.view, edited.scenery, edited.size, edited.tuning,
           edited.next) = std::tie(keys.name, keys.description, keys.view, keys.scenery, keys.size,
                                   keys.tuning, keys.next);
  edited.goal_needs = keys.goal_needs;
  ui.editor.replace_level(std::move(edited));
}

}  // namespace jumplab
