#include "window/ui/editor/form.h"

#include <fmt/format.h>

#include "files/formats/tuning_file.h"
#include "files/text/input_error.h"
#include "files/text/numbers.h"
#include "physics/base/overloaded.h"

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

void rows_for(Form& form, Rect& rect) {
  form.pair("Position", rect.x, rect.y);
  form.pair("Size", rect.width, rect.height);
}

void rows_for(Form& form, Circle& circle) {
  form.point("Centre", circle.centre);
  form.number("Radius", circle.radius, "px");
}

void rows_for(Form& form, Polygon& polygon) {
  for (std::size_t index = 0; index < polygon.corners.size(); ++index) {
    form.point(fmt::format("Corner {}", index + 1), polygon.corners[index]);
  }
}

void rows_for(Form& form, Vec2& point) {
  form.point("Position", point);
}

void rows_for_stops(Form& form, Mover& mover) {
  for (std::size_t index = 0; index < mover.stops().size(); ++index) {
    form.point(mover.path.empty() ? "Travel" : fmt::format("Stop {}", index + 1),
               mover.stops()[index]);
  }
  std::vector<Vec2> stops(mover.stops().begin(), mover.stops().end());
  if (stops.size() < max_path_stops && form.action("Add a stop")) {
    stops.push_back(stops.back() - Vec2{0, mover.rect.width});
  }
  if (mover.stops().size() > 1 && form.action("Remove the last")) stops.pop_back();
  if (stops.size() == mover.stops().size()) return;
  mover.travel = stops.size() == 1 ? stops.front() : Vec2{};
  mover.path = stops.size() == 1 ? std::vector<Vec2>() : stops;
}

// A switch for whether it is there. Returns whether it is.
template <typename Value>
bool toggle_presence(Form& form, std::string_view label, std::optional<Value>& value,
                     Value at_first) {
  bool on = value.has_value();
  form.toggle(label, on);
  value = on ? std::optional(value.value_or(at_first)) : std::nullopt;
  return on;
}

template <HasFields Body>
void rows_after_shape(Form& form, Body& body) {
  if constexpr (std::is_same_v<Body, Mover>) rows_for_stops(form, body);
  for_each_field(body, [&]<typename Type>(const auto& field, Type& value) {
    if (field.label.empty()) return;
    if constexpr (std::is_enum_v<Type>) {
      value = static_cast<Type>(
          form.choice(field.label, words_of(value), static_cast<std::size_t>(value)));
    }
    Overloaded{[&](double& number) { form.number(field.label, number, field.unit); },
               [&](std::optional<double>& number) {
                 if (toggle_presence(form, field.label, number, 0.5)) {
                   form.number("After", *number, field.unit);
                 }
               },
               [&](bool& on) { form.toggle(field.label, on); },
               [&](std::string& words) { form.words(field.label, words); },
               [&](Vec2& pair) { form.point(field.label, pair, field.unit); },
               [&](std::vector<Setting>& list) {
                 form.settings(field.label, list,
                               field.key == "scale" ? "run.accel 0.2" : "jump.air_jumps 3");
               },
               [](auto& /*other*/) {}}(value);
  });
}

void rows_after_shape(Form& form, Slope& slope) {
  if (slope.outline.corners.size() > 2) form.toggle("One-way", slope.one_way);
}

void rows_after_shape(Form& form, BallGroup& group) {
  form.whole("Count", group.count);
  form.number("Radius", group.body.radius, "px");
  form.number("Mass", group.body.mass);
  form.toggle("Gravity", group.body.gravity);
  form.point("Velocity", group.velocity, "px/s");
  if (toggle_presence(form, "Random push", group.random_speed, Range{120, 220})) {
    form.pair("From, to", group.random_speed->min, group.random_speed->max, "px/s");
  }
  if (toggle_presence(form, "Own bounce", group.body.bounce, 0.8)) {
    form.number("Bounce", *group.body.bounce, "0 to 1");
  }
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
  for (const Setting& setting : list) {
    const Parameter* const parameter = setting.parameter;
    const IdScope row(parameter->key);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("  {}", parameter->key), palette::text_dim);
    ImGui::SameLine(px(196));
    const auto edited = fields_->field(value_text(setting), ImGui::GetContentRegionAvail().x);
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
  const float third = share_of_line(3);
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    if (option_button(words[index], index == chosen, words.size() > 2 ? third : px(72))) {
      chosen = index;
    }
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

void fill_in(Form& form, Thing& thing) {
  Footprint footprint = thing.footprint();
  std::visit([&](auto& shape) { rows_for(form, shape); }, footprint);
  thing.set_footprint(footprint);
  std::visit(
      [&](auto& body) {
        if constexpr (requires { rows_after_shape(form, body); }) rows_after_shape(form, body);
      },
      thing.body);
}

}  // namespace jumplab
