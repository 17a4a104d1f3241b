#include <fmt/format.h>

#include "analysis/explain/tick_facts.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void draw_facts(const Facts& facts) {
  const float values = ImGui::GetCursorPosX() + px(102);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
  for (const Fact& fact : facts) {
    text(fact.name, palette::text_dim);
    ImGui::SameLine();
    ImGui::SetCursorPosX(values);
    paragraph(fact.value);
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
}

void draw_view_controls(UiContext& ui) {
  ImGui::AlignTextToFramePadding();
  text("Zoom", palette::text_dim);
  const auto choice = [&](const std::string& label, bool chosen) {
    ImGui::SameLine(0, px(4));
    return button(ui, label, px(48), chosen);
  };
  if (choice("Fit", !ui.camera.zoomed())) ui.camera.reset_zoom();
  for (const double zoom : {4.0, 16.0, 32.0, 64.0}) {
    if (choice(fmt::format("{:g}×", zoom), ui.camera.projection().zoom == zoom)) {
      ui.camera.zoom_on_player(zoom);
    }
  }
  paragraph("In the level: click selects, drag pans, the wheel zooms, right-drag measures.",
            palette::text_dim);
}

void draw_selection(UiContext& ui) {
  const std::optional<ObstacleId> id = ui.inspection.selected;
  const Simulation& simulation = ui.bench.simulation();
  if (!id || !bounds_of(*id, {simulation}) || !section(ui, "Selected", true, name_of(*id))) return;
  draw_facts(facts_about(*id, simulation));
  if (id->kind == ObstacleId::Kind::ball) return;

  std::optional<ObstacleId>& watched = ui.run.breakpoints().obstacle;
  bool on = watched == id;
  if (ImGui::Checkbox("Pause when the player touches it", &on)) watched = on ? id : std::nullopt;
  ui.landmarks.mark("Pause on touch");
}

void draw_reasons_here(const Run& run) {
  if (run.playback() == Playback::loop) {  // The log knows only the ticks that were played.
    for (const PressDiagnosis& diagnosis : run.simulation().report().player.diagnoses()) {
      paragraph(diagnosis_text(diagnosis),
                diagnosis.is_save() ? palette::checkpoint : palette::error);
    }
    return;
  }
  for (const LogEntry& entry :
       run.history().log().between(run.shown().tick(), run.shown().tick() + 1)) {
    if (!run.paused() || !entry.explains_a_press()) continue;
    paragraph(fmt::format("{}: {}", entry.tick == run.shown().tick() ? "This tick" : "Next tick",
                          entry.text),
              entry.kind == MarkKind::refusal ? palette::error : palette::checkpoint);
  }
}

void draw_pit_weights(const Simulation& simulation) {
  const PitSamples& samples = simulation.report().player.pit_samples;
  if (!samples.any_inside()) return;
  text("Weights; those in a pit are filled", palette::text_dim);
  const std::vector<double> weights = pit_weights(simulation);
  const std::size_t columns = samples.columns();
  const std::size_t rows = samples.count() / columns;
  const Vec2 cell{ImGui::GetContentRegionAvail().x / static_cast<double>(columns), px(20)};
  const Vec2 corner = vec(ImGui::GetCursorScreenPos());
  ImGui::Dummy(im(Vec2{0, cell.y * static_cast<double>(rows)}));

  for (std::size_t index = 0; index < weights.size(); ++index) {
    const std::size_t row = index / columns;
    const Vec2 at = corner + Vec2{cell.x * static_cast<double>(index % columns),
                                  cell.y * static_cast<double>(row)};
    const bool inside = samples.inside(index);
    paint_box(Box::between(at, at + cell - Vec2{2, 2}),
              inside ? palette::sample_in_pit.faded(0.55) : palette::background, px(3));
    const std::string weight = fmt::format("{:.{}f}", weights[index], cell.x > px(36) ? 2 : 1);
    if (text_width(weight) < cell.x) {
      paint_text(weight, at + cell / 2, anchor::centre, inside ? palette::text : palette::text_dim);
    }
  }
}

void draw_sweeps(UiContext& ui) {
  const auto sweeps = ui.bench.simulation().report().player.sweeps();
  if (sweeps.empty()) text("The player did not move.", palette::text_dim);
  for (std::size_t index = 0; index < sweeps.size(); ++index) {
    ImGui::BeginGroup();
    const Vec2 wanted = sweeps[index].wanted;
    const char* const way = wanted.x == 0 ? "y" : "x";
    text(fmt::format("{}. Along {}", index + 1, wanted.x != 0 && wanted.y != 0 ? "a slant" : way),
         palette::text, Font::bold);
    draw_facts(sweep_facts(sweeps[index]));
    ImGui::EndGroup();
    if (ImGui::IsItemHovered()) ui.inspection.lit_sweep = index;
  }
}

void draw_breakpoints(UiContext& ui) {
  Breakpoints& breakpoints = ui.run.breakpoints();
  int count = (breakpoints.refused_press ? 1 : 0) + (breakpoints.slip ? 1 : 0) +
              (breakpoints.head_bump ? 1 : 0) + (breakpoints.obstacle ? 1 : 0);
  breakpoints.events.for_each([&](Event) { ++count; });
  if (!section(ui, "Pause on", false, count > 0 ? fmt::format("{} chosen", count) : "")) return;

  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(2)});
  const float second_column = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x / 2;
  paragraph("To pause on touching a solid, click it in the level.", palette::text_dim);
  ImGui::Checkbox("a refused press", &breakpoints.refused_press);
  ImGui::SameLine(second_column);
  ImGui::Checkbox("a pit's grip", &breakpoints.slip);
  tooltip("When the player starts to slip, and when they are doomed.");
  ImGui::Checkbox("a head bump", &breakpoints.head_bump);
  ui.landmarks.mark("head bump", "breakpoint");
  bool touching = true;
  if (breakpoints.obstacle &&
      ImGui::Checkbox(("touching " + name_of(*breakpoints.obstacle)).c_str(), &touching)) {
    breakpoints.obstacle.reset();
  }
  for (std::size_t index = 0; index < names_of<Event>.size(); ++index) {
    const auto event = static_cast<Event>(index);
    if (index % 2 == 1) ImGui::SameLine(second_column);
    bool on = breakpoints.events.has(event);
    std::string label(name_of(event));
    std::ranges::replace(label, '_', ' ');
    if (ImGui::Checkbox(label.c_str(), &on)) {
      on ? breakpoints.events.add(event) : breakpoints.events.remove(event);
    }
    ui.landmarks.mark(name_of(event), "breakpoint");
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_inspect_panel(UiContext& ui) {
  const Simulation& simulation = ui.bench.simulation();
  ui.inspection.lit_sweep.reset();
  draw_view_controls(ui);
  draw_selection(ui);
  draw_breakpoints(ui);

  if (section(ui, "Player", true, fmt::format("tick {}", simulation.world().tick))) {
    draw_reasons_here(ui.bench.run());
    draw_facts(player_facts(simulation));
  }
  if (const Facts pit = pit_facts(simulation); !pit.empty() && section(ui, "Pit", true)) {
    draw_facts(pit);
    draw_pit_weights(simulation);
  }
  if (section(ui, "Sweeps", true)) draw_sweeps(ui);
}

}  // namespace jumplab
