#include "window/ui/preset_menu.h"

#include "window/ui/menu_items.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {

void PresetMenu::draw(UiContext& ui, Slot slot) {
  const std::optional<UserFolder>& folder = ui.bench.user_folder;
  if (folder && ImGui::IsWindowAppearing()) own_ = presets_in(folder->presets());

  const TuningDraft* const draft = ui.bench.document().tunings().in(slot);
  const Origin open = draft != nullptr ? draft->saved.origin : Origin{};
  for (const CatalogueEntry& preset : built_in_) {
    if (catalogue_item(ui, preset, open)) ui.opener.open_tuning(preset.name, slot);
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
