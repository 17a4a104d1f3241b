#include "window/ui/editor/editor_panel.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>
#include <tuple>

#include "files/storage/library.h"
#include "files/text/words.h"
#include "session/project/project_saver.h"
#include "window/ui/editor/form.h"
#include "window/ui/editor/tool_icons.h"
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

struct ToolGroup {
  std::string_view title;
  std::vector<Tool> tools;
};

const std::vector<ToolGroup>& tool_groups() {
  using enum ThingKind;
  static const std::vector<ToolGroup> groups{
      {"Tools", {{}, {.brush = Tool::Brush::paint}, {.brush = Tool::Brush::erase}}},
      {"Terrain", {{solid}, {one_way}, {slope}, {ladder}, {mover}, {block}}},
      {"Obstacles", {{hazard}, {pit}, {spring}, {zone}, {balls}}},
      {"Course", {{spawn}, {goal}, {checkpoint}, {coin}, {pickup}}},
      {"Places", {{door}, {room}, {sign}, {station}}}};
  return groups;
}

const ToolInfo& info_of_tool(Tool tool) {
  return *std::ranges::find(tools(), tool, &ToolInfo::tool);
}

std::vector<const ToolInfo*> forms_of(Tool plain) {
  std::vector<const ToolInfo*> forms;
  for (const ToolInfo& one : tools()) {
    if (one.tool.is_a_form() && one.tool.draws == plain.draws) forms.push_back(&one);
  }
  return forms;
}

void draw_tool(UiContext& ui, Tool tool, float side) {
  const ToolInfo& info = info_of_tool(tool);
  const IdScope id(info.label);
  if (ImGui::Button("", {side, px(34)})) ui.editor.tool = tool;
  ui.landmarks.mark(info.label, "tool");
  Scene scene{last_item_box()};
  Canvas canvas(scene, Projection::centring(Vec2{icon_side, icon_side} / 2, scene.area, px(1)),
                px(1));
  if (ui.editor.tool.draws == tool.draws && ui.editor.tool.brush == tool.brush) {
    canvas.box(canvas.visible().grown(-1), {palette::accent.faded(0.15), palette::accent, 2}, 4);
  }
  draw_icon(canvas, tool);
  ui.painter->paint(scene, *ImGui::GetWindowDrawList());
  if (!ImGui::IsItemHovered()) return;

  std::string more;
  if (const auto row = std::ranges::find(commands(), std::optional(tool), &Command::tool);
      row != commands().end()) {
    more = fmt::format("Key: {}. ", ui.shell.keys_of(row->id));
  }
  const auto forms = texts_of<std::string_view>(forms_of(tool), &ToolInfo::label);
  if (!forms.empty()) more += fmt::format("Also {}.", fmt::join(forms, ", "));
  tooltip(info.label, more);
}

// The forms of a kind show only while it is chosen. Returns the height at which they begin.
float draw_tool_grid(UiContext& ui) {
  constexpr int longest_group = 6;
  constexpr int columns_of_forms = 3;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
  for (const ToolGroup& group : tool_groups()) {
    paint_text(group.title, vec(ImGui::GetCursorScreenPos()) + Vec2{0, px(17)}, anchor::left,
               palette::text_dim);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(76));
    const float side = share_of_line(longest_group);
    for (const Tool& tool : group.tools) {
      if (&tool != &group.tools.front()) ImGui::SameLine();
      draw_tool(ui, tool, side);
    }
  }
  ImGui::PopStyleVar();
  ImGui::Separator();
  const float top = ImGui::GetCursorPosY();
  const float width = share_of_line(columns_of_forms);
  int column = 0;
  for (const ToolInfo* form : forms_of(ui.editor.tool)) {
    if (column++ % columns_of_forms > 0) ImGui::SameLine();
    if (option_button(form->label, form->tool == ui.editor.tool, width)) {
      ui.editor.tool = form->tool;
    }
    ui.landmarks.mark(form->label, "tool");
  }
  return top;
}

void draw_tools(UiContext& ui) {
  Editor& editor = ui.editor;
  // Room for two rows of forms and two lines, so that what follows stays put.
  const float below = draw_tool_grid(ui) + 2 * ImGui::GetFrameHeightWithSpacing() +
                      2 * ImGui::GetTextLineHeight() + px(8);
  const ToolInfo& chosen = info_of_tool(editor.tool);
  paragraph(fmt::format("{}: {}", chosen.label, chosen.help), palette::text_dim);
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
