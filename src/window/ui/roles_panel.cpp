#include "window/ui/roles_panel.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/storage/hero_loader.h"
#include "window/ui/menu_items.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

constexpr double swatch_side = 34;
constexpr double role_width = 92;

void draw_picture(UiContext& ui, const Swatch& swatch, double side) {
  ImGui::Dummy({px(side), px(side)});
  const Box box = last_item_box();
  paint_box(box, palette::behind_art, px(3));
  if (swatch.is_a_layer || !ui.paint_sprites(swatch.picture, box.grown(-px(1)))) {
    paint_text(swatch.is_a_layer ? "all" : "·", box.centre(), anchor::centre, palette::text_soft);
  }
}

// The usual ones are a click away, and the rest follow in columns.
std::optional<Role> draw_role_choices(UiContext& ui, Role chosen) {
  constexpr int columns = 4;
  const std::array<Role, 12> usual{ThingKind::solid,  ThingKind::one_way,    ThingKind::hazard,
                                   ReadyMade::enemy,  ThingKind::spawn,      ThingKind::goal,
                                   ThingKind::coin,   ThingKind::checkpoint, ThingKind::ladder,
                                   ThingKind::spring, ThingKind::door,       Role()};
  std::vector<Role> roles(usual.begin(), usual.end());
  std::ranges::copy_if(all_roles(), std::back_inserter(roles),
                       [&](Role role) { return std::ranges::count(usual, role) == 0; });
  std::optional<Role> picked;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
  for (std::size_t index = 0; index < roles.size(); ++index) {
    if (index == usual.size()) ImGui::Dummy({0, px(4)});
    if (index % columns > 0) ImGui::SameLine();
    if (option_button(role_name(roles[index]), roles[index] == chosen, px(role_width + 6))) {
      picked = roles[index];
    }
    ui.landmarks.mark(role_name(roles[index]), "item");
  }
  ImGui::PopStyleVar();
  return picked;
}

// The body of a popup. Returns whether the user is done with it.
bool offer_roles(UiContext& ui, const Swatch& swatch) {
  if (const std::optional<Role> role = draw_role_choices(ui, swatch.role)) {
    ui.roles.assign(Swatch(swatch), *role);
    return true;
  }
  if (swatch.picture.empty() || swatch.is_a_layer || !button(ui, "This is my hero…")) return false;
  ui.shell.hero_due = hero_from(swatch.picture.front(), ui.wardrobe.images());
  ui.shell.post(CommandId::hero);
  return true;
}

// Returns whether it was clicked.
bool draw_swatch_row(UiContext& ui, const Swatch& swatch, float width, bool is_chosen,
                     std::string_view counted_in) {
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  const bool clicked = ImGui::Selectable(
      "##swatch", is_chosen, ImGuiSelectableFlags_DontClosePopups, {width, px(swatch_side)});
  ui.landmarks.mark(swatch.title, "menu");
  tooltip(swatch.label, swatch.reason);
  ImGui::SetCursorScreenPos(im(corner));
  draw_picture(ui, swatch, swatch_side);

  const float left = px(swatch_side + 8);
  const std::string_view role = swatch.is_ignored ? "ignored" : role_name(swatch.role);
  Colour colour = swatch.role ? palette::accent : palette::text_dim;
  if (swatch.is_ignored) colour = palette::changed;
  paint_text(elided(swatch.title, width - left), corner + Vec2{left, 0}, {}, palette::text);
  paint_text(role, corner + Vec2{left, px(17)}, {}, colour);
  paint_text(fmt::format("{} in {}", swatch.count, counted_in), corner + Vec2{width, px(17)},
             {1, 0}, palette::text_dim);
  return clicked;
}

void draw_view_and_level(UiContext& ui) {
  const LoadedLevel& open = ui.bench.document().levels().open().saved;
  const Origin::File file = *open.origin.map();
  ImportChoices wanted = file.import;
  for (const View view : {View::side, View::top}) {
    if (button(ui, view == View::side ? "Side view" : "Top view", 0, open.level().view == view)) {
      wanted.view = view;
    }
    ImGui::SameLine(0, px(view == View::side ? 3 : 12));
  }
  if (button(ui, "My hero…")) ui.shell.post(CommandId::hero);
  if (open.levels_in_file > 1) {
    const bool is_world = !open.level().rooms.empty();
    const float width = ImGui::GetContentRegionAvail().x;
    picker_button("levels",
                  is_world ? "All, as one world" : elided(open.level().name, width - px(40)),
                  width);
    ui.landmarks.mark("Map level", "menu");
    if (ImGui::BeginPopup("levels")) {
      if (menu_item(ui, "All, as one world", "", is_world)) wanted.world = true;
      for (const std::string& name : ui.roles.level_names()) {
        if (menu_item(ui, name, "", !is_world && name == open.level().name)) {
          std::tie(wanted.level, wanted.world) = std::pair(name, false);
        }
      }
      ImGui::EndPopup();
    }
  }
  if (wanted != file.import) ui.opener.open_map(file.path, wanted);
}

// The verdicts know nothing yet of the spikes and the enemies.
void lead_on(UiContext& ui) {
  ui.shell.fit_view_due = true;
  if (std::ranges::none_of(ui.roles.palette(), &Swatch::is_ignored)) return;
  ui.shell.post(CommandId::map_roles);
  Question question{
      "what next",
      "Now click what hurts or helps, in the level or in the list of what is ignored.",
      {{"Got it", [] {}}}};
  if (ui.wardrobe.hero() == nullptr) {
    question.answers.insert(question.answers.begin(),
                            {"First choose the hero…", [&ui] { ui.shell.post(CommandId::hero); }});
  }
  ui.messages.ask(std::move(question));
}

void draw_notes(UiContext& ui) {
  constexpr std::size_t most_shown = 100;
  const std::vector<std::string>& notes = ui.bench.document().levels().open().saved.notes;
  if (notes.empty() || !section(ui, "Notes on this map", false, std::to_string(notes.size()))) {
    return;
  }
  for (const std::string& note : std::span(notes).first(std::min(notes.size(), most_shown))) {
    paragraph(note, palette::text_soft);
  }
}

}  // namespace

void draw_roles_panel(UiContext& ui) {
  draw_view_and_level(ui);
  draw_notes(ui);
  paragraph(
      "Click a thing here or in the level to say what it is, in the whole game. Shift-click here "
      "gives the last role again.",
      palette::text_soft);
  const std::vector<Swatch>& palette = ui.roles.palette();
  ImGui::BeginChild(
      "palette", {0, std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(),
                              px(120))});
  for_each_visible_row(
      palette.size(), px(swatch_side) + ImGui::GetStyle().ItemSpacing.y, [&](std::size_t row) {
        const IdScope id(palette[row].label);
        if (draw_swatch_row(ui, palette[row], ImGui::GetContentRegionAvail().x, false, "all")) {
          const std::optional<Role> again =
              ImGui::GetIO().KeyShift ? ui.roles.last_given() : std::nullopt;
          again ? ui.roles.assign(Swatch(palette[row]), *again) : ImGui::OpenPopup("roles");
        }
        if (!ImGui::BeginPopup("roles")) return;
        if (offer_roles(ui, palette[row])) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
      });
  ImGui::EndChild();
  if (button(ui, "Guess again")) ui.roles.guess_again();
  tooltip("Forgets all that was chosen by clicking.");
}

void RoleClicks::handle(UiContext& ui, Vec2 point, double reach, bool may_offer) {
  constexpr std::size_t most_offered = 5;
  if (!ui.roles.has_map()) return;
  const bool is_a_click = was_a_click(ImGuiMouseButton_Left);
  if (ui.roles.wanted()) {
    const LoadedLevel& open = ui.bench.document().levels().open().saved;
    if (std::exchange(asked_about_, open.terrain) != open.terrain) ui.shell.whole_view_due = true;
    if (ImGui::IsItemHovered()) show_what_is_at(ui, point, reach);
    if (is_a_click) ui.roles.give_wanted_at(point, reach);
    if (is_a_click && !ui.roles.wanted()) lead_on(ui);
    return;
  }

  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left)) {
    const bool is_single = may_offer && !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    waiting_ = is_single ? std::optional(Click{point, ImGui::GetTime()}) : std::nullopt;
  }
  if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) waiting_.reset();
  if (waiting_ && !ImGui::IsAnyMouseDown() &&
      ImGui::GetTime() > waiting_->time + io.MouseDoubleClickTime) {
    swatches_ = ui.roles.swatches_at(waiting_->point, reach / 4);
    swatches_.resize(std::min(swatches_.size(), most_offered));

    waiting_.reset();
    chosen_ = 0;
    if (!swatches_.empty()) ImGui::OpenPopup("clicked");
  }
  draw_popup(ui);
}

void RoleClicks::draw_popup(UiContext& ui) {
  if (!ImGui::BeginPopup("clicked")) return;

  for (std::size_t index = 0; index < swatches_.size(); ++index) {
    const IdScope id(swatches_[index].label);
    if (draw_swatch_row(ui, swatches_[index], px(4 * role_width + 33), index == chosen_,
                        "this room")) {
      chosen_ = index;
    }
  }
  ImGui::Separator();
  if (chosen_ >= swatches_.size() || offer_roles(ui, swatches_[chosen_])) {
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

// The whole level is in view, so a tile may be too small to tell.
void RoleClicks::show_what_is_at(UiContext& ui, Vec2 point, double reach) {
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (std::exchange(pointed_at_, point) != point) marker_ = ui.roles.marker_at(point, reach);
  if (!marker_) return ImGui::SetTooltip("This spot, in this room only");
  ImGui::BeginTooltip();
  draw_picture(ui, *marker_, 2 * swatch_side);
  ImGui::SameLine();
  text(elided(marker_->title, px(300)) + ",\nin every room");
  ImGui::EndTooltip();
}

}  // namespace jumplab
