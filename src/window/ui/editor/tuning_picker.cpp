#include "window/ui/editor/tuning_picker.h"

#include "files/storage/built_ins.h"
#include "session/project/project_saver.h"
#include "window/ui/editor/form.h"
#include "window/ui/menu_items.h"
#include "window/ui/widgets/basics.h"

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

}  // namespace

void TuningPicker::draw(UiContext& ui, FileRef& named) {
  Form::begin_row("Tuning");
  if (picker_button("tunings", named.empty() ? "None" : named.name,
                    ImGui::GetContentRegionAvail().x)) {
    choices_ = tunings_on_offer(ui.bench);
  }
  ui.landmarks.mark("Tuning", "menu");
  tooltip("The preset or file that it is made for. It is used unless the player has chosen one.");
  if (!ImGui::BeginPopup("tunings")) return;

  if (menu_item(ui, "None", "", named.empty())) named = {};
  for (const std::string& name : choices_) {
    const IdScope id(name);
    const bool is_own = own_preset_named(name).has_value();
    if (menu_item(ui, elided(name, px(300)), is_own ? "yours, on this computer only" : "",
                  name == named.name)) {
      named = {name};
    }
  }
  ImGui::EndPopup();
}

}  // namespace jumplab
