#include "window/ui/tune_panel.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/words.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// What a designer reaches for first in each view, shown open. Other groups follow, folded.
Names leading_groups(View view) {
  static constexpr auto side = std::to_array<std::string_view>({"jump", "run"});
  static constexpr auto top = std::to_array<std::string_view>({"walk", "hop", "pit"});
  return view == View::side ? Names(side) : Names(top);
}

// What the pictures of the feel do not set.
Names first_sliders(View view) {
  static constexpr auto side =
      std::to_array<std::string_view>({"run.speed", "jump.coyote", "jump.buffer"});
  static constexpr auto top = std::to_array<std::string_view>({"walk.speed", "hop.time"});
  return view == View::side ? Names(side) : Names(top);
}

std::vector<ParameterGroup> groups_in_order(View view) {
  const Names leading = leading_groups(view);
  std::vector<ParameterGroup> groups(parameter_groups().begin(), parameter_groups().end());
  std::ranges::stable_sort(groups, {}, [&](const ParameterGroup& group) {
    return find_word(group.name, leading)
        .value_or(leading.size() + (group.name == "world" ? 1 : 0));
  });
  return groups;
}

void draw_feel_words(UiContext& ui) {
  if (!section(ui, "Make it", true,
               ui.ranges.step_under_way() != nullptr ? "checking the rooms…" : "")) {
    return;
  }
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(3)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(4), px(4)});
  for (const FeelWord& word : feel_words()) {
    const bool fits = last_item_box().right + px(20) + text_width(word.label) <= right;
    if (&word != feel_words().data() && fits) ImGui::SameLine();
    if (button(ui, word.label, 0, ui.ranges.step_under_way() == &word)) ui.ranges.take_step(word);
    tooltip(word.help,
            "Each click is one step. Jumps stay as high and as long, and it stops before a room "
            "breaks.");
  }
  ImGui::PopStyleVar(2);
}

void draw_overlay_switches(UiContext& ui) {
  OverlaySettings& overlay = ui.preferences.overlay;
  if (!section(ui, "Overlay", false,
               overlay.enabled
                   ? ""
                   : fmt::format("hidden; {} shows it", ui.shell.keys_of(CommandId::overlay)))) {
    return;
  }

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

std::vector<TuneSection> tune_sections(const Tuning& tuning, View view) {
  std::vector<TuneSection> sections;
  for (const ParameterGroup& group : groups_in_order(view)) {
    TuneSection basics{
        std::string(group.label), {}, find_word(group.name, leading_groups(view)).has_value()};
    TuneSection extras{fmt::format("More {} moves", group.name)};
    for (const Parameter& parameter : parameters()) {
      if (parameter.group() != group.name || !parameter.applies(tuning, view)) continue;
      (parameter.extra ? extras : basics).parameters.push_back(&parameter);
    }
    for (TuneSection* part : {&basics, &extras}) {
      if (!part->parameters.empty()) sections.push_back(std::move(*part));
    }
  }
  return sections;
}

void TunePanel::draw(UiContext& ui) {
  const View view = ui.bench.simulation().level().view;
  const TuningDraft& draft = ui.bench.document().draft();
  draw_search_field(ui);
  if (!trimmed(search_).empty()) return draw_matches(ui);
  feel_.draw(ui);
  for (const std::string_view key : first_sliders(view)) {
    const IdScope id("first");
    rows_.draw(ui, *find_parameter(key));
  }
  draw_feel_words(ui);
  draw_overlay_switches(ui);
  const auto all_changed = std::ranges::count_if(
      parameters(), [&](const Parameter& one) { return is_changed(one, draft); });
  if (!section(ui, all_sliders_title, false,
               all_changed > 0 ? fmt::format("{} changed", all_changed) : "")) {
    return;
  }

  feel_.draw_more(ui);

  for (const TuneSection& part : tune_sections(draft.current, view)) {
    const auto changed = std::ranges::count_if(
        part.parameters, [&](const Parameter* parameter) { return is_changed(*parameter, draft); });
    const bool open = section(ui, part.title, part.open_at_first,
                              changed > 0 ? fmt::format("{} changed", changed) : "",
                              view_names.at(static_cast<std::size_t>(view)));
    if (!open) continue;
    for (const Parameter* parameter : part.parameters) rows_.draw(ui, *parameter);
  }
  presentation_.draw(ui);
}

void TunePanel::draw_search_field(UiContext& ui) {
  if (std::exchange(ui.shell.search_due, false)) ImGui::SetKeyboardFocusHere();
  const bool clearable = !search_.empty();
  // The offer shares this line, so that its coming never moves a slider under the pointer.
  const bool played_otherwise = ui.bench.simulation().tuning() != ui.bench.document().tuning();
  const char* const action = clearable ? "Clear" : "Use played tuning";
  const float action_width = clearable || played_otherwise ? text_width(action) + px(24) : 0;
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - action_width);
  input_text("##search", search_, ImGuiInputTextFlags_AutoSelectAll);
  ui.landmarks.mark("Search", "field");
  if (search_.empty()) {
    const Box field = last_item_box();
    paint_text("Find a slider", {field.left + px(10), field.centre().y}, anchor::left,
               palette::text_dim);
  }
  if (action_width == 0) return;
  ImGui::SameLine();
  if (button(ui, action)) clearable ? search_.clear() : ui.shell.post(CommandId::take_shown_tuning);
  if (!clearable) {
    tooltip("The shown tick was played with other values than these. This takes them.");
  }
}

void TunePanel::draw_matches(UiContext& ui) {
  std::vector<const Parameter*> found = search_parameters(search_);
  std::stable_partition(found.begin(), found.end(), [&](const Parameter* parameter) {
    return parameter->applies(ui.bench.document().tuning(), ui.bench.simulation().level().view);
  });
  const std::vector<const PresentationDial*> dials = search_dials(search_);
  const std::vector<Figure> measured = search_figures(search_, ui.bench.simulation().level().view);
  if (!measured.empty()) text("Feel", palette::text_soft, Font::bold);
  for (const Figure figure : measured) feel_.draw_figure(ui, figure);
  if (measured.empty() && found.empty() && dials.empty()) {
    paragraph("No slider has these words.", palette::text_dim);
  }
  std::string_view group;
  for (const PresentationDial* dial : dials) {
    if (std::exchange(group, dial->group) != dial->group) {
      text(group, palette::text_soft, Font::bold);
    }
    presentation_.draw_dial(ui, *dial);
  }
  for (const Parameter* parameter : found) {
    if (parameter->group() != group) text(group_label(*parameter), palette::text_soft, Font::bold);
    group = parameter->group();
    rows_.draw(ui, *parameter);
    if (!parameter->applies(ui.bench.document().tuning(), ui.bench.simulation().level().view)) {
      paragraph("No effect now: its move is off, or for the other view.", palette::text_dim);
    }
  }
}

}  // namespace jumplab
