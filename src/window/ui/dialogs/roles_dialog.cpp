#include "window/ui/dialogs/roles_dialog.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/maps/import.h"
#include "files/storage/files.h"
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
    : path_(std::move(path)), choices_(std::move(choices)), map_(load_map(path_, choices_).map) {
  choose(choices_);
  for (const ImportChoices::Named& named : choices_.named) {
    if (TileRange::named(named.name)) choices_.by_label[named.name] = named.role;
  }
  if (std::exchange(choices_.named, {}).empty()) return;
  for (std::size_t part = 0; part < map_.parts.size(); ++part) {
    choices_.by_label[map_.parts[part].label()] = reading_.parts[part].role;
  }
}

bool RolesDialog::draw(UiContext& ui) {
  ImportChoices wanted = choices_;
  text("What is what in " + elided(path_.filename().string(), px(500)), palette::text, Font::bold);
  draw_level_and_view(ui, wanted);
  draw_parts(ui, wanted);
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_preview(ui, wanted);
  draw_notes(ui);
  ImGui::EndGroup();

  const bool use = button(ui, "Use these", 0, true);
  ImGui::SameLine();
  if (button(ui, "Guess again")) {
    // Choices that are shared may be about parts of other maps.
    const std::set<std::string> own = names_in(map_);
    std::erase_if(wanted.by_label, [&](const auto& choice) {
      return !wanted.is_shared || own.contains(choice.first);
    });
    wanted.view.reset();
  }
  ImGui::SameLine();
  if (button(ui, "Cancel")) return false;
  const LoadedProject::Member* const member = ui.session.project.member_for(Origin::File{path_});
  if (member != nullptr && is_pattern(member->entry.name)) {
    ImGui::SameLine();
    text("The roles are shared by " + elided(member->entry.name, px(300)), palette::text_dim);
  }
  if (wanted != choices_) ui.messages.attempt([&] { choose(wanted); });
  if (use) choices_.view = import_.level.view;
  return !use || !ui.opener.open_map(path_, choices_);
}

void RolesDialog::draw_level_and_view(UiContext& ui, ImportChoices& wanted) const {
  for (const View view : {View::side, View::top}) {
    const char* const label = view == View::side ? "Side view" : "Top view";
    if (view == View::top) ImGui::SameLine(0, px(3));
    if (button(ui, label, 0, import_.level.view == view)) wanted.view = view;
    if (import_.level.view == view && !choices_.view) {
      tooltip("Guessed, since " + reading_.view.reason + ".");
    }
  }
  if (map_.levels.size() < 2) return;
  ImGui::SameLine(0, px(20));
  const bool is_world = import_.sources.size() > 1;
  const std::string shown = is_world ? "all, as one world" : import_.level.name;
  if (ImGui::Button(fmt::format("Level: {}###levels", elided(shown, px(400))).c_str())) {
    ImGui::OpenPopup("levels");
  }
  ui.landmarks.mark("Map level", "menu");
  if (!ImGui::BeginPopup("levels")) return;
  if (menu_item(ui, "All, as one world", "", is_world)) wanted.world = true;
  ImGui::Separator();
  for (const MapLevel& level : map_.levels) {
    if (menu_item(ui, level.name, "", !is_world && level.name == shown)) {
      std::tie(wanted.level, wanted.world) = std::pair(level.name, false);
    }
  }
  ImGui::EndPopup();
}

void RolesDialog::draw_parts(UiContext& ui, ImportChoices& wanted) const {
  ImGui::BeginChild("parts", {px(parts_width), px(body_height)}, true);
  if (rows_.empty()) text("There is nothing in it.", palette::text_dim);
  for_each_visible_row(rows_.size(), 0, [&](std::size_t row) {
    const auto& [part, how_much] = rows_[row];
    const std::string label = map_.parts[part].label();
    draw_role_button(ui, part, label, wanted);
    const std::string amount = amount_text(how_much);
    const float room = ImGui::GetContentRegionAvail().x;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    paint_text(amount, corner + Vec2{room, ImGui::GetFrameHeight() / 2}, anchor::right,
               palette::text_dim);
    text(elided(label, room - text_width(amount) - px(8)));
    tooltip(label, reading_.parts[part].reason);
  });
  ImGui::EndChild();
}

void RolesDialog::draw_preview(UiContext& ui, ImportChoices& wanted) {
  const bool is_clicked =
      ImGui::InvisibleButton("preview", {px(preview_width), px(body_height - 118)});
  const Box area = last_item_box();
  const Projection view = ui.paint_picture(terrain_, nullptr, area);
  const auto name = [&](std::string_view what, Vec2 place) {
    paint_text(what, area.grown(-px(20)).nearest_to(view.to_screen(place) - Vec2{0, px(20)}),
               anchor::centre, palette::text);
  };
  name("spawn", import_.level.spawn);
  if (import_.level.goal) name("goal", import_.level.goal->box().centre());
  ui.landmarks.mark("Map preview", view.to_screen(import_.level.bounds()));
  if (is_clicked) {
    clicked_ = pieces_at(view.to_level(vec(ImGui::GetMousePos())), px(2) / view.zoom);
    ImGui::OpenPopup("clicked");
  }
  if (!ImGui::BeginPopup("clicked")) return;
  draw_clicked(ui, wanted);
  if (wanted != choices_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void RolesDialog::draw_clicked(UiContext& ui, ImportChoices& wanted) {
  if (clicked_.empty()) text("Nothing is drawn there.", palette::text_dim);
  const IdScope scope("clicked");
  for (const auto& [part, tile] : clicked_) {
    const IdScope id(std::to_string(part));
    const std::string label = map_.parts[part].label();
    draw_role_button(ui, part, label, wanted);
    text("All of " + elided(label, px(300)));
    if (!tile) continue;
    draw_role_button(ui, part, fmt::format("{}{}", TileRange::prefix, *tile), wanted);
    text(fmt::format("Only tile {}, in every layer", *tile), palette::text_soft);
  }
}

// `label` is the part's, or a tile's.
void RolesDialog::draw_role_button(UiContext& ui, std::size_t part, const std::string& label,
                                   ImportChoices& wanted) const {
  const IdScope id(label);
  const Role role = reading_.parts[part].role;
  if (option_button(fmt::format("{}###role", role_name(role)), role != Role(), px(100))) {
    ImGui::OpenPopup("roles");
  }
  ui.landmarks.mark(label, "menu");
  if (ImGui::BeginPopup("roles")) {
    for (const Role offered : all_roles()) {
      if (!menu_item(ui, std::string(role_name(offered)), "", offered == role)) continue;
      // Its refinements would follow it.
      for (std::size_t other = 0; other < map_.parts.size(); ++other) {
        const Part& it = map_.parts[other];
        const bool is_tile = !it.names.empty() && TileRange::named(it.names.front());
        if (it.broad_label() == label && !is_tile) {
          wanted.by_label.try_emplace(it.label(), reading_.parts[other].role);
        }
      }
      if (TileRange::named(label)) {
        wanted.by_label.erase(fmt::format("{} [{}]", map_.parts[part].broad_label(), label));
      }
      wanted.by_label[label] = offered;
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
}

void RolesDialog::draw_notes(const UiContext& ui) const {
  constexpr std::size_t most_shown = 100;
  ImGui::BeginChild("notes", {px(preview_width), px(110)});
  draw_error(ui);
  const Level& level = import_.level;
  paragraph(fmt::format("{:g} × {:g} px, in tiles of {:g}. Click a thing in it to change its role.",
                        level.size.x, level.size.y, level.tile),
            palette::text_dim);
  for (std::size_t index = 0; index < std::min(import_.notes.size(), most_shown); ++index) {
    paragraph("Note: " + import_.notes[index], palette::changed);
  }
  ImGui::EndChild();
}

// Those that are taken come first.
std::vector<RolesDialog::Clicked> RolesDialog::pieces_at(Vec2 point, double reach) const {
  constexpr std::size_t most = 6;
  std::vector<Clicked> found;
  for (const Import::Source& source : import_.sources) {
    map_.for_each_piece(map_.levels[source.level], [&](const Piece& piece, Vec2 shift) {
      const bool is_point = piece.outline.form == Outline::Form::point;
      const double margin =
          is_point ? import_.level.tile + reach : (map_.parts[piece.part].is_cells() ? 0 : reach);
      if (piece.outline.bounds().grown(margin).contains(point - shift - source.shift) &&
          found.size() < 10 * most && std::ranges::count(found, piece.part, &Clicked::part) == 0) {
        found.push_back(
            {piece.part, piece.tile ? std::optional(piece.tile->global) : std::nullopt});
      }
    });
  }
  std::ranges::stable_sort(found, {},
                           [&](const Clicked& one) { return !reading_.parts[one.part].role; });
  found.resize(std::min(found.size(), most));
  return found;
}

void RolesDialog::choose(const ImportChoices& choices) {
  std::optional<Map> anew;
  if (choices.level != choices_.level || choices.names() != choices_.names()) {
    anew = load_map(path_, choices).map;
  }
  Importer importer(anew ? *anew : map_, choices);
  import_ = importer.chosen();
  terrain_ = std::make_shared<const Terrain>(import_.level);
  reading_ = importer.reading();
  if (anew) map_ = std::move(*anew);
  const std::map<std::size_t, Amount> amounts = amounts_in(map_, import_);
  rows_.assign(amounts.begin(), amounts.end());
  choices_ = choices;
  clicked_.clear();
}

}  // namespace jumplab
