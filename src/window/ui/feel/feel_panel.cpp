#include "window/ui/feel/feel_panel.h"

#include <fmt/format.h>

#include "files/reports/feel_text.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

bool can_be_typed(Figure figure, const Tuning& tuning) {
  const bool is_of_walk =
      figure == Figure::walk_time_to_top_speed || figure == Figure::walk_stop_distance;
  const bool at_once = is_of_walk && tuning.walk.model == WalkModel::constant;
  return !at_once && std::ranges::count(fittable_figures, figure) > 0;
}

// In tiles or seconds, which is how designers speak.
std::string designer_number(Figure figure, std::optional<double> value, const WorldTuning& world) {
  const Quantity quantity = info_of(figure).quantity;
  if (!value || quantity == Quantity::yes_or_no) return figure_text(figure, value, world).absolute;
  if (quantity == Quantity::length) return fmt::format("{:.2f}", *value / world.tile + 0.0);
  return fmt::format("{:.3f}", quantity == Quantity::time ? *value : *value / world.tick_rate);
}

}  // namespace

void FeelPanel::draw(UiContext& ui) {
  const View view = ui.bench.simulation().level().view;
  const Feel& feel = cache_.of(ui.bench.document().tuning(), view);
  if (view == View::top) {
    if (!section(ui, "Walk and hop feel", true)) return;
    run_.draw(ui, feel, Figure::walk_time_to_top_speed, Figure::walk_stop_distance);
    return draw_figures(
        ui, feel,
        {Figure::walk_time_to_top_speed, Figure::walk_stop_distance, Figure::hop_distance,
         Figure::widest_hopped_pit, Figure::time_to_turn_back});
  }
  if (section(ui, "Jump feel", true)) {
    jump_.draw(ui, feel);
    draw_figures(ui, feel,
                 {Figure::jump_height, Figure::time_to_apex, Figure::time_to_fall,
                  Figure::jump_distance, Figure::tap_height});
    if (feel.figures[Figure::running_jump_height] != feel.figures[Figure::jump_height]) {
      draw_figures(ui, feel, {Figure::running_jump_height});
    }
  }
  if (section(ui, "Run feel and timing", false)) {
    run_.draw(ui, feel, Figure::time_to_top_speed, Figure::stop_distance);
    draw_figures(ui, feel,
                 {Figure::time_to_top_speed, Figure::stop_distance, Figure::air_time,
                  Figure::coyote_ticks, Figure::buffer_ticks});
  }
  if (section(ui, "Dash, air jump and wall feel", false)) {
    draw_figures(ui, feel,
                 {Figure::dash_length, Figure::air_jump_height, Figure::wall_jump_height,
                  Figure::climbs_single_wall});
  }
}

void FeelPanel::draw_figure(UiContext& ui, Figure figure) {
  draw_figures(ui, cache_.of(ui.bench.document().tuning(), info_of(figure).view), {figure});
}

void FeelPanel::draw_figures(UiContext& ui, const Feel& feel, std::initializer_list<Figure> shown) {
  const Tuning tuning = ui.bench.document().tuning();
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  const double screen_right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
  for (const Figure figure : shown) {
    const FigureInfo& info = info_of(figure);
    const IdScope id(info.key);
    const bool is_length = info.quantity == Quantity::length;
    const bool typed_in = can_be_typed(figure, tuning);
    ImGui::AlignTextToFramePadding();
    text(info.label);
    tooltip(info.help, typed_in ? "Type a figure, and the constants follow." : "");

    const std::string number = designer_number(figure, feel.figures[figure], tuning.world);
    const float field = right - px(184);
    ImGui::SameLine(field + (typed_in ? 0 : px(6)));
    if (!typed_in) {
      text(number);
    } else if (const auto typed = fields_.field(number, px(62))) {
      ui.tuner.fit_typed(figure, *typed);
    }
    ui.landmarks.mark(info.key, "field");
    if (info.quantity == Quantity::yes_or_no) continue;
    const double middle = last_item_box().centre().y;
    const FigureText both = figure_text(figure, feel.figures[figure], tuning.world);
    paint_text(is_length ? "tiles" : "s", {screen_right - px(116), middle}, anchor::left,
               palette::text_dim);
    if (!feel.figures[figure]) continue;
    paint_text(is_length ? both.absolute : both.relative, {screen_right, middle}, anchor::right,
               palette::text_soft);
  }
  ImGui::PopStyleVar(2);
  ImGui::Dummy({0, 0});
}

}  // namespace jumplab
