#include "ui/tune_panel.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/text/words.h"
#include "ui/widgets/basics.h"

namespace jumplab {
namespace {

// What a designer reaches for first in each view, shown open. Other groups follow, folded.
Names leading_groups(View view) {
  static constexpr auto side = std::to_array<std::string_view>({"jump", "run"});
  static constexpr auto top = std::to_array<std::string_view>({"walk", "hop", "pit"});
  return view == View::side ? Names(side) : Names(top);
}

std::vector<ParameterGroup> groups_in_order(View view) {
  const Names leading = leading_groups(view);
  std::vector<ParameterGroup> groups(parameter_groups().begin(), parameter_groups().end());
  std::ranges::stable_sort(groups, {}, [&](const ParameterGroup& group) {
    const bool seldom_tuned = group.name == "world" || group.name == "player";
    return find_word(group.name, leading).value_or(leading.size() + (seldom_tuned ? 1 : 0));
  });
  return groups;
}

void draw_overlay_switches(UiContext& ui) {
  OverlaySettings& overlay = ui.preferences.overlay;
  const bool open = section("Overlay", true, overlay.enabled ? "" : "hidden; H shows it");
  ui.landmarks.mark("Overlay");
  if (!open) return;

  constexpr std::size_t columns = 3;
  const float left = ImGui::GetCursorPosX();
  const float column_width = ImGui::GetContentRegionAvail().x / columns;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(2)});
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const LayerInfo& info = layers.at(index);
    if (index % columns > 0) {
      ImGui::SameLine(left + column_width * static_cast<float>(index % columns));
    }
    bool on = overlay.chosen(info.layer);
    if (ImGui::Checkbox(std::string(info.label).c_str(), &on)) {
      overlay.choose(info.layer, on);
      overlay.enabled = true;
    }
    ui.landmarks.mark(info.label);
    tooltip(info.help);
  }
  ImGui::PopStyleVar();
}

}  // namespace

void TunePanel::draw(UiContext& ui) {
  const View view = ui.bench.simulation().level().view;
  draw_overlay_switches(ui);
  const IdScope id(view_names.at(static_cast<std::size_t>(view)));  // Each view folds its own way.
  for (const ParameterGroup& group : groups_in_order(view)) {
    draw_group(ui, group, find_word(group.name, leading_groups(view)).has_value());
  }
}

void TunePanel::draw_group(UiContext& ui, const ParameterGroup& group, bool open_at_first) {
  const TuningDraft& draft = ui.bench.document().draft();
  std::vector<const Parameter*> shown;
  int changed = 0;
  for (const Parameter& parameter : parameters()) {
    if (parameter.group() != group.name) continue;
    if (!parameter.applies(draft.current, ui.bench.simulation().level().view)) continue;
    shown.push_back(&parameter);
    changed += is_changed(parameter, draft) ? 1 : 0;
  }
  if (shown.empty()) return;

  const bool open =
      section(group.label, open_at_first, changed > 0 ? fmt::format("{} changed", changed) : "");
  ui.landmarks.mark(group.label);
  if (!open) return;
  for (const Parameter* parameter : shown) rows_.draw(ui, *parameter);
}

}  // namespace jumplab
