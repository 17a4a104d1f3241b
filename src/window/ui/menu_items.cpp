#include "window/ui/menu_items.h"

#include <fmt/format.h>

#include "window/render/imgui/gui.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

bool begin_menu(UiContext& ui, std::string_view id, const std::string& title) {
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  ui.landmarks.mark(
      std::string(id) + " menu",
      Box::between(corner, corner + Vec2{text_width(title), ImGui::GetFrameHeight()}));
  return ImGui::BeginMenu(fmt::format("{}###{}", title, id).c_str());
}

bool menu_item(UiContext& ui, const std::string& label, std::string_view aside, bool ticked,
               bool enabled) {
  note_characters(label);
  note_characters(aside);
  // To ImGui, two of them would start an id that is not shown.
  std::string shown = label;
  for (std::size_t at = 0; (at = shown.find("##", at)) != std::string::npos;) {
    shown.insert(++at, 1, ' ');
  }
  const bool chosen = ImGui::MenuItem(shown.c_str(), std::string(aside).c_str(), ticked, enabled);
  ui.landmarks.mark(label, "item");
  return chosen;
}

void command_items(UiContext& ui, MenuName menu, const std::function<void()>& after_first_group) {
  std::optional<int> group;
  for (const MenuItem& item : items_of_menu(menu, ui.session)) {
    if (group == 1 && item.place / 10 != 1 && after_first_group) after_first_group();
    if (group && group != item.place / 10) ImGui::Separator();
    group = item.place / 10;
    const std::string label = fmt::format("{}{}{}", item.label, item.detail.empty() ? "" : ": ",
                                          elided(item.detail, px(300)));
    if (menu_item(ui, label, item.keys, item.checked, item.enabled)) ui.shell.post(item.command);
  }
}

bool catalogue_item(UiContext& ui, const CatalogueEntry& entry, const Origin& open) {
  return menu_item(ui, entry.name, entry.description, open == Origin::BuiltIn{entry.name});
}

namespace {

void offer_project_tunings(UiContext& ui, Slot slot, const Origin& open) {
  const LoadedProject* const project = ui.session.project.open();
  if (project == nullptr) return;
  for (const auto& [tuning, aside] : {std::pair{project->tuning, "This project's tuning"},
                                      {project->tuning_b, "This project's B"}}) {
    const IdScope id(aside);
    if (tuning && menu_item(ui, elided(Path(tuning->origin.name()).stem().string(), px(200)), aside,
                            open.is_same_file(tuning->origin))) {
      ui.opener.open_referred_tuning(tuning->origin.reference(), slot);
    }
  }
  if (project->tuning || project->tuning_b) ImGui::Separator();
}

}  // namespace

void PresetMenu::draw(UiContext& ui, Slot slot) {
  const std::optional<UserFolder>& folder = ui.bench.user_folder;
  if (folder && ImGui::IsWindowAppearing()) own_ = presets_in(folder->presets());

  const TuningDraft* const draft = ui.bench.document().tunings().in(slot);
  const Origin open = draft != nullptr ? draft->origin() : Origin{};
  offer_project_tunings(ui, slot, open);
  // Those for the open level's view come first.
  const bool is_top = ui.bench.simulation().level().view == View::top;
  for (const bool for_top : {is_top, !is_top}) {
    if (for_top != is_top) ImGui::Separator();
    text(for_top ? "Top view" : "Side view", palette::text_dim);
    for (const CatalogueEntry& preset : for_top ? for_top_ : for_side_) {
      if (catalogue_item(ui, preset, open)) ui.opener.open_tuning(preset.name, slot);
    }
  }
  if (!own_.empty()) {
    ImGui::Separator();
    text("My presets", palette::text_dim);
  }
  for (const CatalogueEntry& preset : own_) {
    const IdScope id(preset.name);
    if (menu_item(ui, elided(Path(preset.name).stem().string(), px(200)),
                  elided(preset.description, px(420)), open.is_file(preset.name))) {
      ui.opener.open_tuning(preset.name, slot);
    }
  }
}

}  // namespace jumplab
