#include <fmt/format.h>

#include "files/formats/tuning_file.h"
#include "files/reports/feel_text.h"
#include "window/ui/panels.h"
#include "window/ui/parameter_rows.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void draw_table_row(std::string_view label, std::string_view a, std::string_view b,
                    Colour colour = palette::text) {
  const float column = px(74);
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x;
  paint_text(elided(a, column - px(4)), corner + Vec2{width - column, 0}, {1, 0}, colour);
  paint_text(elided(b, column - px(4)), corner + Vec2{width, 0}, {1, 0}, colour);
  paragraph(label.empty() ? " " : label, palette::text_soft, width - 2 * column);
}

// Tiles and seconds mean the same whatever each tuning's own units are.
std::string comparable_text(Figure figure, std::optional<double> value, const WorldTuning& world) {
  const FigureText both = figure_text(figure, value, world);
  return value && info_of(figure).quantity == Quantity::length ? both.relative : both.absolute;
}

std::string short_text(const Parameter& parameter, const Tuning& tuning) {
  const Value value = parameter.get(tuning);
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{:.5g}", *number);
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "on" : "off";
  if (const auto* choice = std::get_if<Choice>(&value)) {
    return std::string(parameter.choices[choice->index]);
  }
  if (const auto* curve = std::get_if<Curve>(&value)) {
    return fmt::format("{} points", curve->points.size());
  }
  return value_text(parameter, value);
}

void draw_value_table(UiContext& ui, const Tuning& a, const Tuning& b_as_written) {
  if (!section(ui, "Values that differ", true)) return;
  const Tuning b = b_as_written.for_tile(a.world.tile);
  if (b.world.tile != b_as_written.world.tile) {
    paragraph(fmt::format("B is written for tiles of {:g} px, and shown here at A's {:g}.",
                          b_as_written.world.tile, a.world.tile),
              palette::text_dim);
  }
  std::string_view group;
  for (const Parameter& parameter : parameters()) {
    if (parameter.get(a) == parameter.get(b)) continue;
    if (parameter.group() != group) {
      draw_table_row("", "A", "B", palette::text_dim);
      ImGui::SameLine(ImGui::GetStyle().WindowPadding.x);
      text(group_label(parameter), palette::text, Font::bold);
    }
    group = parameter.group();
    draw_table_row(parameter.label, short_text(parameter, a), short_text(parameter, b));
    ui.landmarks.mark(parameter.key, "row");
    tooltip(parameter.help,
            fmt::format("A: {}\nB: {}\n{}", value_text(parameter, parameter.get(a)),
                        value_text(parameter, parameter.get(b)), symbol(parameter.unit)));
  }
  if (group.empty()) text("None.", palette::text_dim);
}

void draw_ghost_controls(UiContext& ui) {
  const Slot open = ui.bench.document().tunings().open_slot();
  const float width = share_of_line(2);
  if (button(ui, fmt::format("Copy {} to {}", name_of(open), name_of(other_than(open))), width)) {
    ui.shell.post(CommandId::copy_to_other_slot);
  }
  ImGui::SameLine();
  if (button(ui, "Stop comparing", width)) ui.shell.post(CommandId::stop_comparing);
  tooltip(
      "Goes on with the open tuning alone. Unsaved changes in the other are kept in the Preset "
      "menu.");

  bool shown = ui.preferences.overlay.chosen(Layer::ghost);
  if (ImGui::Checkbox("Ghost", &shown)) ui.preferences.overlay.choose(Layer::ghost, shown);
  tooltip("It plays your inputs with the other tuning.");
  ImGui::SameLine(0, px(18));
  ImGui::Checkbox("Rejoins on landing", &ui.preferences.ghost_rejoins);
  ui.landmarks.mark("Rejoins on landing");
  tooltip(fmt::format("Off, it goes its own way until {} calls it back.",
                      ui.shell.keys_of(CommandId::call_ghost_back)));
}

}  // namespace

void ComparePanel::draw(UiContext& ui) {
  draw_slot(ui, Slot::a);
  draw_slot(ui, Slot::b);
  const Tunings& tunings = ui.bench.document().tunings();
  if (!tunings.other()) {
    return paragraph(fmt::format("Choose a tuning for B, or press {} to "
                                 "start from a copy. Then that key swaps the two "
                                 "in mid-play, and a ghost plays the one that you do not.",
                                 ui.shell.keys_of(CommandId::swap_tunings)),
                     palette::text_soft);
  }
  draw_ghost_controls(ui);
  draw_change_of_difficulty(ui);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(5)});
  draw_figure_table(ui, tunings.in(Slot::a)->current, tunings.in(Slot::b)->current);
  draw_value_table(ui, tunings.in(Slot::a)->current, tunings.in(Slot::b)->current);
  ImGui::PopStyleVar();
}

void ComparePanel::draw_slot(UiContext& ui, Slot slot) {
  const IdScope id(name_of(slot));
  const bool open = slot == ui.bench.document().tunings().open_slot();
  if (option_button(name_of(slot), open, px(32)) && !open) ui.shell.post(CommandId::swap_tunings);
  ImGui::SameLine();

  const TuningDraft* const draft = ui.bench.document().tunings().in(slot);
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string name = draft == nullptr ? "Choose a tuning…"
                                            : elided(draft->origin().name(), width - px(110)) +
                                                  (draft->modified() ? " (changed)" : "");
  if (ImGui::Button((name + "###choose").c_str(), {width, 0})) ImGui::OpenPopup("presets");
  ui.landmarks.mark(name_of(slot), "menu");
  if (!ImGui::BeginPopup("presets")) return;
  presets_.draw(ui, slot);
  ImGui::EndPopup();
}

void ComparePanel::draw_figure_table(UiContext& ui, const Tuning& a, const Tuning& b) {
  if (!section(ui, "Feel that differs", true)) return;
  const View view = ui.bench.simulation().level().view;
  const Figures& of_a = feel_a_.of(a, view).figures;
  const Figures& of_b = feel_b_.of(b, view).figures;
  bool any = false;
  for (const FigureInfo& info : figures) {
    const std::string first = comparable_text(info.figure, of_a[info.figure], a.world);
    const std::string second = comparable_text(info.figure, of_b[info.figure], b.world);
    if (first == second) continue;
    if (!std::exchange(any, true)) draw_table_row("", "A", "B", palette::text_dim);
    draw_table_row(info.label, first, second);
    ui.landmarks.mark(info.key, "row");
    tooltip(info.help);
  }
  if (!any) text("None.", palette::text_dim);
}

}  // namespace jumplab
