#include "window/ui/parameter_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "files/formats/tuning_file.h"
#include "files/text/numbers.h"
#include "files/text/words.h"
#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

constexpr double field_width = 68;
constexpr double unit_width = 42;
constexpr double choice_width = 76;

bool has_every_word(const std::string& text, std::string_view words) {
  for (words = trimmed(words); !words.empty();) {
    const std::string_view word = words.substr(0, words.find(' '));
    if (text.find(word) == std::string::npos) return false;
    words = trimmed(words.substr(word.size()));
  }
  return true;
}

// What a tester might say, for which this is a slider to move.
std::string feel_words_of(const Parameter& parameter) {
  std::string words;
  for (const FeelWord& word : feel_words()) {
    if (word.moves(parameter)) words += fmt::format(" {}", word.synonyms);
  }
  return words;
}

Value current_value(const UiContext& ui, const Parameter& parameter) {
  return parameter.get(ui.bench.document().tuning());
}

Value saved_value(const UiContext& ui, const Parameter& parameter) {
  return parameter.get(ui.bench.document().draft().saved.file.tuning);
}

double as_number(const Value& value) {
  const int* const whole = std::get_if<int>(&value);
  return whole != nullptr ? *whole : std::get<double>(value);
}

// The label, and a reset if the value is changed. Leaves the cursor `controls_width` from the
// right.
void begin_row(UiContext& ui, const Parameter& parameter, float controls_width) {
  const float controls = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - controls_width;
  const bool changed = is_changed(parameter, ui.bench.document().draft());
  ImGui::AlignTextToFramePadding();
  text(parameter.label, changed ? palette::changed : palette::text);
  if (ImGui::IsItemHovered()) {
    tooltip(parameter.help, fmt::format("{}: {}", parameter.key, allowed_text(parameter)));
  }

  if (changed) {
    ImGui::SameLine(controls - ImGui::GetFrameHeight() - px(2));
    const Value saved = saved_value(ui, parameter);
    if (reset_button()) ui.tuner.set({&parameter, saved});
    ui.landmarks.mark(parameter.key, "reset");
    tooltip("Reset to " + value_text(parameter, saved));
  }
  if (controls_width > 0) ImGui::SameLine(controls);
}

void draw_switch(UiContext& ui, const Parameter& parameter, bool on) {
  begin_row(ui, parameter, px(field_width + unit_width));
  if (ImGui::Checkbox("##switch", &on)) ui.tuner.set({&parameter, on});
  ui.landmarks.mark(parameter.key);
  ImGui::Spacing();
}

void draw_choice(UiContext& ui, const Parameter& parameter, Choice chosen) {
  const auto count = static_cast<float>(parameter.choices.size());
  begin_row(ui, parameter, count * px(choice_width) + (count - 1) * px(2));
  for (std::size_t index = 0; index < parameter.choices.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, px(2));
    if (option_button(parameter.choices[index], index == chosen.index, px(choice_width))) {
      ui.tuner.set({&parameter, Choice{index}});
    }
    ui.landmarks.mark(parameter.key, parameter.choices[index]);
  }
  ImGui::Spacing();
}

}  // namespace

std::vector<const Parameter*> search_parameters(std::string_view query) {
  const std::string words = lowered(query);
  std::vector<const Parameter*> found;
  for (const bool in_help : {false, true}) {
    for (const Parameter& parameter : parameters()) {
      const std::string text = fmt::format("{} {} {} {}", parameter.label, group_label(parameter),
                                           parameter.key, in_help ? parameter.help : "") +
                               feel_words_of(parameter);
      if (has_every_word(lowered(text), words)) found.push_back(&parameter);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::vector<const PresentationDial*> search_dials(std::string_view query) {
  std::vector<const PresentationDial*> found;
  for (const PresentationDial& dial : presentation_dials) {
    if (has_every_word(lowered(fmt::format("{} {} {}", dial.label, dial.group, dial.key)),
                       lowered(query))) {
      found.push_back(&dial);
    }
  }
  return found;
}

std::vector<Figure> search_figures(std::string_view query, View view) {
  std::vector<Figure> found;
  for (const FigureInfo& info : figures) {
    if (info.view == view &&
        has_every_word(lowered(fmt::format("{} {}", info.label, info.key)), lowered(query))) {
      found.push_back(info.figure);
    }
  }
  return found;
}

std::string_view group_label(const Parameter& parameter) {
  const auto groups = parameter_groups();
  return std::ranges::find(groups, parameter.group(), &ParameterGroup::name)->label;
}

bool is_changed(const Parameter& parameter, const TuningDraft& draft) {
  return parameter.get(draft.current) != parameter.get(draft.saved.file.tuning);
}

std::string paint_safe_range(UiContext& ui, Dial dial, const Box& line,
                             const std::function<double(double)>& place_of,
                             const std::function<std::string(double)>& text_of) {
  if (!ImGui::IsRectVisible(im(line.top_left()), im(line.bottom_right()))) return "";
  using State = RangesAnswer::Entry::State;
  const std::optional<RangesAnswer::Entry> known = ui.ranges.of(dial);
  if (!known) return "";
  const Margin& margin = known->margin;
  const double from =
      margin.least ? std::clamp(place_of(margin.least->value), line.left, line.right) : line.left;
  const double to =
      margin.most ? std::clamp(place_of(margin.most->value), from, line.right) : line.right;
  // Only a verdict says that a room breaks.
  const bool is_settled = known->state == State::settled;
  paint_box(line, is_settled ? palette::error.faded(0.8) : palette::control_active);
  paint_box({from, line.top, to, line.bottom}, palette::panel);
  paint_box({from, line.top, to, line.bottom}, palette::checkpoint.faded(is_settled ? 0.55 : 0.3));
  if (known->state == State::stale) return "";
  return (known->state == State::rough ? "At a first look: " : "") +
         ui.ranges.text_of(margin, text_of);
}

void ParameterRows::draw(UiContext& ui, const Parameter& parameter) {
  const IdScope id(parameter.key);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
  std::visit(Overloaded{[&](bool on) { draw_switch(ui, parameter, on); },
                        [&](Choice chosen) { draw_choice(ui, parameter, chosen); },
                        [&](const Curve&) { draw_curve(ui, parameter); },
                        [&](auto) { draw_number(ui, parameter); }},
             current_value(ui, parameter));
  ImGui::Spacing();
  ImGui::PopStyleVar(2);
}

void ParameterRows::draw_number(UiContext& ui, const Parameter& parameter) {
  begin_row(ui, parameter, px(field_width + unit_width));
  const double value = as_number(current_value(ui, parameter));
  const std::string shown =
      fmt::format(fmt::runtime(value >= 100'000 ? "{:.0f}" : "{:.5g}"), value);
  if (const auto typed = fields_.field(shown, px(field_width))) {
    ui.tuner.set_typed(parameter, *typed);
  }
  ui.landmarks.mark(parameter.key, "field");
  paint_unit(symbol(parameter.unit));

  if (parameter.unit == Unit::tile_size) return;  // Each change of it asks a question.
  const Range range = parameter.slider_for(ui.bench.document().tuning());
  if (const auto dragged = slider(value, range, as_number(saved_value(ui, parameter)))) {
    const bool whole = std::holds_alternative<int>(parameter.initial);
    ui.tuner.set(
        {&parameter, whole ? Value(static_cast<int>(std::lround(*dragged))) : Value(*dragged)});
  }
  ui.landmarks.mark(parameter.key);

  const bool moves_the_player = parameter.group() != "ball" && parameter.group() != "world";
  if (!moves_the_player ||
      !parameter.applies(ui.bench.document().tuning(), ui.bench.simulation().level().view)) {
    return;
  }
  const Box track = last_item_box();
  const std::string safe = paint_safe_range(
      ui, {&parameter}, {track.left, track.bottom - px(1), track.right, track.bottom + px(1)},
      [&](double of) { return place_on_slider(of, range); },
      [&](double of) {
        return std::string(trimmed(fmt::format("{:.4g} {}", of, symbol(parameter.unit))));
      });
  if (!safe.empty() && !ImGui::IsItemActive()) tooltip(safe);
}

void ParameterRows::draw_curve(UiContext& ui, const Parameter& parameter) {
  begin_row(ui, parameter, 0);
  const Simulation& simulation = ui.bench.simulation();
  const Stopwatch& contact = simulation.player().pit.in_contact;
  const std::optional<double> now =
      contact.running() ? std::optional(simulation.stage().seconds(contact.ticks())) : std::nullopt;
  const Value value = current_value(ui, parameter);
  if (const auto edited = curve_editor_.draw(std::get<Curve>(value), now, ui.landmarks)) {
    ui.tuner.set({&parameter, *edited});
  }
  ui.landmarks.mark(parameter.key);

  paragraph("Double-click adds a point; right-click removes.", palette::text_dim);
  ImGui::Spacing();
  if (const auto typed =
          fields_.field(value_text(parameter, value), ImGui::GetContentRegionAvail().x)) {
    ui.tuner.set_typed(parameter, *typed);
  }
  ui.landmarks.mark(parameter.key, "field");
  ImGui::Dummy({0, px(4)});
}

void PresentationRows::draw(UiContext& ui) {
  std::string_view group;
  bool open = false;
  for (const PresentationDial& dial : presentation_dials) {
    if (std::exchange(group, dial.group) != dial.group) {
      open = section(ui, dial.group, false, "", "presentation");
    }
    if (open) draw_dial(ui, dial);
  }
  if (open && button(ui, "Keys and buttons…")) ui.shell.post(CommandId::bindings);
}

void PresentationRows::draw_dial(UiContext& ui, const PresentationDial& dial) {
  const IdScope id(dial.key);
  Presentation chosen = ui.session.project.presentation();
  const bool changed = dial.on != nullptr ? chosen.*dial.on != usual_presentation.*dial.on
                                          : chosen.*dial.number != usual_presentation.*dial.number;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
  const float controls = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(110);
  ImGui::AlignTextToFramePadding();
  text(dial.label, changed ? palette::changed : palette::text);
  const bool is_the_projects = ui.session.project.open() != nullptr && is_the_games(dial);
  tooltip(dial.help, is_the_projects
                         ? "It is saved with the project, and is not part of the tuning."
                         : "A setting of yours, and not part of the tuning.");
  if (changed && dial.number != nullptr) {
    ImGui::SameLine(controls - ImGui::GetFrameHeight() - px(2));
    if (reset_button()) chosen.*dial.number = usual_presentation.*dial.number;
  }
  ImGui::SameLine(controls);
  if (dial.on != nullptr) {
    ImGui::Checkbox("##switch", &(chosen.*dial.on));
  } else {
    double& value = chosen.*dial.number;
    if (const auto typed = fields_.field(fmt::format("{:.4g}", value), px(68))) {
      ui.messages.attempt(
          [&] { value = parse_number(*typed, dial.range, {std::string(dial.label)}); });
    }
    paint_unit(dial.unit);
    value = slider(value, dial.range, usual_presentation.*dial.number).value_or(value);
  }
  if (chosen != ui.session.project.presentation()) ui.set_presentation(chosen, dial.label);
  ui.landmarks.mark(dial.key);
  ImGui::Spacing();
  ImGui::PopStyleVar(2);
}

}  // namespace jumplab
