#include "window/ui/dialogs/my_game_dialog.h"

#include <fmt/format.h>

#include "window/ui/editor/form.h"
#include "window/ui/menu_items.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double my_game_width = 440;

}  // namespace

bool MyGameDialog::draw(UiContext& ui) {
  text("My game", palette::text, Font::bold);
  paragraph("Lengths are in your game's pixels. All of it can be changed later.",
            palette::text_soft, px(my_game_width));
  draw_fields(ui);
  if (const Notice* const notice = ui.messages.latest(Notice::Kind::error)) {
    paragraph(notice->text, palette::error, px(my_game_width));
  }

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
  static const std::vector<CatalogueEntry> presets = built_in_presets();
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
  for (const CatalogueEntry& preset : presets) {
    if (!menu_item(ui, preset.name, preset.description, preset.name == preset_)) continue;
    preset_ = preset.name;
    setup_.feel = load_tuning({preset.name}).file.tuning;
  }
  ImGui::EndPopup();
}

}  // namespace jumplab
