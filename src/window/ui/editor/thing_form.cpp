#include <fmt/format.h>

#include "files/text/input_limits.h"
#include "physics/base/overloaded.h"
#include "window/ui/editor/form.h"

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

template <HasFields Body>
void rows_after_shape(Form& form, Body& body) {
  if constexpr (std::is_same_v<Body, Mover>) rows_for_stops(form, body);
  for_each_field(body, [&](const auto& field, auto& value) {
    if (field.label.empty()) return;
    Overloaded{[&](double& number) { form.number(field.label, number, field.unit); },
               [&](bool& on) { form.toggle(field.label, on); },
               [&](std::string& words) { form.words(field.label, words); },
               [&](Vec2& pair) { form.point(field.label, pair, field.unit); },
               [&](Ease& ease) {
                 ease = static_cast<Ease>(
                     form.choice(field.label, ease_names, static_cast<std::size_t>(ease)));
               },
               [](auto& /*shape*/) {}}(value);
  });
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

void rows_after_shape(Form& form, Slope& slope) {
  if (slope.outline.corners.size() > 2) form.toggle("One-way", slope.one_way);
}

void rows_after_shape(Form& form, Zone& zone) {
  form.point("Flow", zone.flow, "px/s");
  form.settings("Factors", zone.scale, "run.accel 0.2");
  form.settings("Values", zone.set, "jump.air_jumps 3");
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
