#include "window/ui/dialogs/roles_dialog.h"

#include <fmt/format.h>

#include "window/ui/menu_items.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double parts_width = 410;
constexpr double preview_width = 450;
constexpr double body_height = 400;

}  // namespace

// Roles that were named on the command line become choices of single parts, which can be stored.
RolesDialog::RolesDialog(Path path, ImportChoices choices)
    : path_(std::move(path)),
      choices_(std::move(choices)),
      map_(load_map(path_, choices_.level).map),
      import_(import_map(map_, choices_)) {
  if (std::exchange(choices_.named, {}).empty()) return;
  for (std::size_t part = 0; part < map_.parts.size(); ++part) {
    choices_.by_label[map_.parts[part].label()] = import_.roles[part];
  }
}

bool RolesDialog::draw(UiContext& ui) {
  ImportChoices wanted = choices_;
  text("What is what in " + elided(path_.filename().string(), px(500)), palette::text, Font::bold);
  draw_level_and_view(ui, wanted);
  draw_parts(ui, wanted);
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_level_preview(import_.level, {px(preview_width), px(body_height - 118)});
  draw_notes(ui);
  ImGui::EndGroup();

  const bool use = button(ui, "Use these", 0, true);
  ImGui::SameLine();
  if (button(ui, "Guess again")) wanted = {.level = wanted.level};
  ImGui::SameLine();
  if (button(ui, "Cancel")) return false;
  if (wanted != choices_) ui.messages.attempt([&] { choose(wanted); });
  if (use) choices_.view = import_.level.view;
  return !use || !ui.opener.open_map(path_, choices_);
}

void RolesDialog::draw_level_and_view(UiContext& ui, ImportChoices& wanted) const {
  for (const View view : {View::side, View::top}) {
    const std::string label = view == View::side ? "Side view" : "Top view";
    if (view == View::top) ImGui::SameLine(0, px(3));
    if (option_button(label, import_.level.view == view)) wanted.view = view;
    ui.landmarks.mark(label, "button");
  }
  if (map_.level_names.size() < 2) return;
  ImGui::SameLine(0, px(20));
  if (ImGui::Button(fmt::format("Level: {}###levels", elided(map_.level_name, px(400))).c_str())) {
    ImGui::OpenPopup("levels");
  }
  ui.landmarks.mark("Map level", "menu");
  if (!ImGui::BeginPopup("levels")) return;
  for (const std::string& name : map_.level_names) {
    if (menu_item(ui, name, "", name == map_.level_name)) wanted.level = name;
  }
  ImGui::EndPopup();
}

void RolesDialog::draw_parts(UiContext& ui, ImportChoices& wanted) const {
  ImGui::BeginChild("parts", {px(parts_width), px(body_height)}, true);
  if (map_.parts.empty()) text("There is nothing in it.", palette::text_dim);
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(map_.parts.size()));
  while (visible.Step()) {
    for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
      const Part& part = map_.parts[static_cast<std::size_t>(row)];
      const IdScope id(part.label());
      draw_role_menu(ui, static_cast<std::size_t>(row), wanted);
      ImGui::SameLine();
      const std::string amount = amount_of(part);
      const float room = ImGui::GetContentRegionAvail().x;
      const Vec2 corner = vec(ImGui::GetCursorScreenPos());
      paint_text(amount, corner + Vec2{room, ImGui::GetFrameHeight() / 2}, anchor::right,
                 palette::text_dim);
      text(elided(part.label(), room - text_width(amount) - px(8)));
      tooltip(part.label());
    }
  }
  ImGui::EndChild();
}

void RolesDialog::draw_role_menu(UiContext& ui, std::size_t part, ImportChoices& wanted) const {
  const Role role = import_.roles[part];
  const std::string label = map_.parts[part].label();
  if (option_button(fmt::format("{}###role", role_name(role)), role.has_value(), px(90))) {
    ImGui::OpenPopup("roles");
  }
  ui.landmarks.mark(label, "menu");
  if (!ImGui::BeginPopup("roles")) return;
  for (const Role offered : all_roles()) {
    if (menu_item(ui, std::string(role_name(offered)), "", offered == role)) {
      wanted.by_label[label] = offered;
    }
  }
  ImGui::EndPopup();
}

void RolesDialog::draw_notes(const UiContext& ui) const {
  constexpr std::size_t most_shown = 100;
  ImGui::BeginChild("notes", {px(preview_width), px(110)});
  const std::optional<Notice>& notice = ui.bench.notice();
  if (notice && notice->kind == Notice::Kind::error) paragraph(notice->text, palette::error);
  const Level& level = import_.level;
  paragraph(fmt::format("{:g} × {:g} px, in tiles of {:g}. Saving the map reloads it here.",
                        level.size.x, level.size.y, level.tile),
            palette::text_dim);
  for (std::size_t index = 0; index < std::min(import_.notes.size(), most_shown); ++index) {
    paragraph("Note: " + import_.notes[index], palette::changed);
  }
  ImGui::EndChild();
}

void RolesDialog::choose(const ImportChoices& choices) {
  std::optional<Map> other_level;
  if (choices.level != choices_.level) other_level = load_map(path_, choices.level).map;
  import_ = import_map(other_level ? *other_level : map_, choices);
  if (other_level) map_ = std::move(*other_level);
  choices_ = choices;
}

}  // namespace jumplab
