#include <fmt/format.h>

#include "analysis/reach/reach.h"
#include "files/reports/reach_text.h"
#include "physics/base/plural.h"
#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

void describe_in_tooltip(const ShownJump& shown, const ReachAnswer& answer) {
  const Jump& jump = *shown.jump;
  const Reach& reach = shown.why == ShownJump::Why::broke ? *answer.baseline : *answer.reach;
  tooltip(fmt::format("From {} to {}, with {}.", surface_name(jump.from, reach),
                      surface_name(jump.to, reach), counted(jump.presses(), "press", "presses")),
          jump.is_rough ? "The window is rough: a better approach may exist." : "");
}

void draw_jump_rows(UiContext& ui, std::string_view list, const std::vector<ShownJump>& jumps) {
  const IdScope list_id(list);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(5)});
  for (std::size_t index = 0; index < jumps.size(); ++index) {
    const ShownJump& shown = jumps[index];
    const Jump& jump = *shown.jump;
    const IdScope id(std::to_string(index));
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    const std::string window = shown.verdict();
    const std::string name = jump_name(jump, *shown.space);
    // A long name takes a second line, from its last part on.
    const std::size_t cut = text_width(name) + text_width(window) + px(8) > width
                                ? name.rfind(", ")
                                : std::string::npos;
    const float line = ImGui::GetTextLineHeight();
    const bool clicked =
        ImGui::Selectable("##jump", ui.reach.demo() && ui.reach.demo()->shows(jump), 0,
                          {0, cut == std::string::npos ? line : 2 * line});
    if (!ImGui::IsItemVisible()) continue;
    ui.landmarks.mark(list, std::to_string(index));

    const bool is_pointed_at = clicked || ImGui::IsItemHovered();
    if (is_pointed_at && (ui.reach.dwell_on(shown) || (clicked && ui.reach.watch_lit()))) {
      ui.camera.bring_into_view(jump.path[jump.path.size() / 2]);
    }
    if (ImGui::IsItemHovered()) describe_in_tooltip(shown, *ui.reach.answer());

    const Colour colour = shown.is_stale ? palette::text_dim : palette::text;
    paint_text(elided(name.substr(0, cut), width - text_width(window) - px(8)), corner, {}, colour);
    if (cut != std::string::npos) {
      paint_text(elided(name.substr(cut + 2), width), corner + Vec2{px(10), line}, {},
                 palette::text_dim);
    }
    paint_text(window, corner + Vec2{width, 0}, {1, 0},
               shown.is_stale ? palette::text_dim : colour_of(shown.why));
  }
  ImGui::PopStyleVar();
  ImGui::Dummy({0, 0});
}

// The first few, so that what follows stays within reach.
void draw_changed_rows(UiContext& ui) {
  constexpr std::ptrdiff_t few = 8;
  std::vector<ShownJump> first = ui.reach.changed();
  const std::vector<ShownJump> rest(first.begin() + std::min(few, std::ssize(first)), first.end());
  first.resize(first.size() - rest.size());
  draw_jump_rows(ui, "changed", first);
  if (!rest.empty() && section(ui, "More changes", false, std::to_string(rest.size()))) {
    draw_jump_rows(ui, "more changed", rest);
  }
}

void draw_search_start(UiContext& ui) {
  const float width = share_of_line(2);
  if (button(ui, "From the spawn", width, !ui.search.start())) ui.search.start_from(std::nullopt);
  ImGui::SameLine();
  if (button(ui, "From the player", width, ui.search.start().has_value())) {
    ui.search.start_from(ui.bench.simulation().player().position);
  }
  tooltip("Searches from where the player is now. A right-click in the level puts them anywhere.");

  bool always = ui.preferences.overlay.chosen(Layer::reach);
  if (ImGui::Checkbox("Keep showing it while I tune", &always)) {
    ui.preferences.overlay.choose(Layer::reach, always);
    ui.preferences.overlay.enabled = true;
  }
  ui.landmarks.mark("Keep showing it");

  bool stunts = ui.reach.shows_stunts();
  if (ImGui::Checkbox(
          fmt::format("Show stunts of under {} ticks", Jump::least_window_of_no_stunt).c_str(),
          &stunts)) {
    ui.reach.show_stunts(stunts);
  }
  ui.landmarks.mark("Show stunts");
}

void draw_verdict(const Reach& reach) {
  const GoalVerdict verdict = verdict_of(reach);
  Colour colour =
      verdict.kind == GoalVerdict::Kind::reached ? palette::checkpoint : palette::text_soft;
  if (verdict.kind == GoalVerdict::Kind::not_found) colour = palette::error;
  if (!verdict.doubts.empty() || reach.stopped) colour = palette::changed;
  paragraph("Goal: " + verdict_text(reach) + ".", colour);

  if (verdict.start_is_a_guess()) {
    paragraph("Search from the player, or place the spawn in the editor.", palette::text_dim);
  }
  if (!reach.has_goal()) paragraph("Add a goal in the editor to see its route.", palette::text_dim);
}

void draw_early_verdict(const UiContext& ui) {
  const std::optional<bool> reaches = ui.search.worker().reaches_goal();
  if (!reaches || !ui.bench.simulation().stage().level().doubts.empty()) {
    return paragraph("Goal: not known yet.", palette::text_dim);
  }
  paragraph(*reaches ? "Goal: reached." : "Goal: not found.",
            *reaches ? palette::checkpoint : palette::error);
}

void draw_findings(UiContext& ui, const Reach& reach) {
  if (!ui.reach.stale()) draw_verdict(reach);
  std::vector<ShownJump> tightest = ui.reach.route();
  std::erase_if(tightest,
                [](const ShownJump& shown) { return shown.why != ShownJump::Why::tightest; });
  if (!tightest.empty()) draw_jump_rows(ui, "tightest", tightest);
  std::string counts = fmt::format("Reached: {} of {} surfaces", count_found(reach.surface_proofs),
                                   reach.surfaces().size());
  if (!reach.coin_proofs.empty()) {
    counts += fmt::format(" and {} of {} coins", count_found(reach.coin_proofs),
                          reach.coin_proofs.size());
  }
  const std::string walled_off = walled_off_text(reach);
  paragraph(counts + (walled_off.empty() ? "." : ". " + walled_off + "."),
            ui.reach.stale() ? palette::text_dim : palette::text_soft);
  draw_unsafe_respawns(ui, reach.unsafe_respawns);
  if (reach.traps.empty() || !section(ui, "Traps", true, std::to_string(reach.traps.size()))) {
    return;
  }
  paragraph("No way out of these was found, and no way to die.", palette::text_dim);
  for (const SurfaceId id : reach.traps) {
    const IdScope scope(std::to_string(id));
    if (ImGui::Selectable(surface_name(id, reach).c_str())) {
      ui.camera.bring_into_view(reach.surfaces()[id].box.top_left());
    }
  }
}

}  // namespace

void draw_reach_panel(UiContext& ui) {
  draw_search_start(ui);
  const ReachAnswer* const answer = ui.reach.answer();
  const char* const state = ui.search.worker().resting() ? "Up to date" : "Refining the windows";
  text(ui.reach.stale()
           ? fmt::format("Searching; {} surfaces so far", ui.search.worker().surfaces_so_far())
           : state,
       palette::text_dim);
  if (ui.reach.stale()) draw_early_verdict(ui);
  if (answer == nullptr) return;
  draw_findings(ui, *answer->reach);

  if (section(ui, "What changed", true)) {
    paragraph(answer->changes
                  ? ui.reach.changes_line()
                  : "Move a slider, or compare A and B, to see which jumps break or open.",
              answer->changes ? palette::text : palette::text_dim);
    draw_changed_rows(ui);
  }
  if (answer->reach->goal_proof && section(ui, "The most forgiving route", true)) {
    draw_jump_rows(ui, "route", ui.reach.route());
  }
  if (!section(ui, "Jumps from a surface", true)) return;
  if (const auto pointed = ui.reach.pointed()) {
    text(surface_name(*pointed, *answer->reach) +
             (answer->reach->surface_proofs[*pointed] ? "" : " was not found"),
         palette::text_soft);
    draw_jump_rows(ui, "pointed", ui.reach.from_pointed());
  }
  paragraph(
      "Point at a surface to see its jumps, and at one here to watch it. The number is over how "
      "many ticks the press can move and still land.",
      palette::text_dim);
}

void draw_unsafe_respawns(UiContext& ui, const std::vector<UnsafeRespawn>& respawns) {
  if (respawns.empty() || !section(ui, "Unsafe respawns", true, std::to_string(respawns.size()))) {
    return;
  }
  for (const UnsafeRespawn& respawn : respawns) {
    paragraph("The " + respawn_text(respawn) + ".", palette::error);
    tooltip("Click to see it.");
    if (ImGui::IsItemClicked()) ui.camera.bring_into_view(respawn.at);
  }
}

}  // namespace jumplab
