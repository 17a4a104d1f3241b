#include "window/ui/editor/thing_form.h"

#include <fmt/format.h>

namespace jumplab {
namespace {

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

void rows_for(Form& form, Mover& mover) {
  rows_for(form, mover.rect);
  form.point("Travel", mover.travel);
  form.number("Period", mover.period, "s, there and back");
  form.number("Phase", mover.phase, "of the period");
  form.toggle("One-way", mover.one_way);
}

void rows_for(Form& form, Vec2& point) {
  form.point("Position", point);
}

void rows_for(Form& form, Sign& sign) {
  form.point("Position", sign.at);
  form.words("Text", sign.text);
}

void rows_for(Form& form, Station& station) {
  form.point("Position", station.at);
  form.words("Name", station.name);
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

void rows_for(Form& form, BallGroup& group) {
  rows_for(form, group.area);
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

void fill_in(Form& form, Thing& thing) {
  std::visit([&](auto& body) { rows_for(form, body); }, thing.body);
}

}  // namespace jumplab
