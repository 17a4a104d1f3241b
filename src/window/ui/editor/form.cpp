#include "window/ui/editor/form.h"

#include <fmt/format.h>

#include "files/formats/setting_text.h"
#include "files/text/input_limits.h"
#include "files/text/numbers.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// A line break is typed as \n.
std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace

void Form::number(std::string_view label, double& value, std::string_view unit) {
  begin_row(label);
  number_field(label, "field", value, unit);
  paint_unit(is_in_tiles(unit) ? "tiles" : unit);
}

void Form::whole(std::string_view label, int& value) {
  double typed = value;
  number(label, typed);
  if (typed == value) return;
  ui_->messages.attempt([&] {
    value = static_cast<int>(checked_whole(typed, {0, max_balls}, {std::string(label)}));
  });
}

void Form::pair(std::string_view label, double& first, double& second, std::string_view unit) {
  begin_row(label);
  number_field(label, "field", first, unit);
  ImGui::SameLine(0, px(4));
  number_field(label, "second field", second, unit);
  paint_unit(is_in_tiles(unit) ? "tiles" : unit);
}

void Form::words(std::string_view label, std::string& value) {
  const IdScope id(label);
  begin_row(label);
  if (ui_->editor.take_wish_for_words()) ImGui::SetKeyboardFocusHere();
  if (const auto typed =
          fields_->field(with_replaced(value, "\n", "\\n"), ImGui::GetContentRegionAvail().x)) {
    value = with_replaced(*typed, "\\n", "\n");
  }
  ui_->landmarks.mark(label, "field");
}

void Form::toggle(std::string_view label, bool& value) {
  const IdScope id(label);
  begin_row(label);
  ImGui::Checkbox("##on", &value);
  ui_->landmarks.mark(label, "switch");
}

void Form::settings(std::string_view label, std::vector<Setting>& list, std::string_view example) {
  const IdScope id(label);
  std::string typed;
  words(label, typed);
  tooltip(fmt::format(
      "Type a tuning key and a value to add it, as in {}. Empty a value to remove it.", example));

  std::optional<const Parameter*> emptied;
  for (const auto& [parameter, value] : list) {
    const IdScope row(parameter->key);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("  {}", parameter->key), palette::text_dim);
    ImGui::SameLine(px(196));
    const auto edited =
        fields_->field(value_text(*parameter, value), ImGui::GetContentRegionAvail().x);
    ui_->landmarks.mark(parameter->key, "zone field");
    if (edited && trimmed(*edited).empty()) emptied = parameter;
    if (edited && !emptied) typed = fmt::format("{} {}", parameter->key, *edited);
  }
  std::erase_if(list, [&](const Setting& setting) { return setting.parameter == emptied; });
  if (typed.empty()) return;

  ui_->messages.attempt([&] {
    const Setting added = parse_setting(typed, {});
    std::erase_if(list,
                  [&](const Setting& setting) { return setting.parameter == added.parameter; });
    list.insert(std::ranges::upper_bound(list, added.parameter, {}, &Setting::parameter), added);
  });
}

std::size_t Form::choice(std::string_view label, Names words, std::size_t chosen) {
  begin_row(label);
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    if (option_button(words[index], index == chosen, px(72))) chosen = index;
    ui_->landmarks.mark(words[index], lowered(label));
  }
  return chosen;
}

bool Form::action(std::string_view label) {
  begin_row("");
  return button(*ui_, label, px(148));
}

void Form::begin_row(std::string_view label) {
  const float controls = ImGui::GetCursorPosX() + px(104);
  ImGui::AlignTextToFramePadding();
  text(label, palette::text_soft);
  ImGui::SameLine(controls);
}

void Form::number_field(std::string_view label, std::string_view part, double& value,
                        std::string_view unit) {
  const double size = is_in_tiles(unit) ? *tile_ : 1;
  const IdScope id(std::string(label).append(part));
  if (const auto typed = fields_->field(fmt::format("{:.8g}", value / size + 0.0), px(72))) {
    ui_->messages.attempt([&] {
      value =
          size * parse_number(*typed, {-extent_range.max, extent_range.max}, {std::string(label)});
    });
  }
  ui_->landmarks.mark(label, part);
}

}  // namespace jumplab
