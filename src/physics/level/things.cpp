#include "physics/level/things.h"

#include <algorithm>
#include <span>
#include <stdexcept>

#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

template <typename Body, typename Visit>
auto visit_shape(Body& body, Visit&& visit) {
  if constexpr (requires { body.valueless_by_exception(); }) {
    return std::visit([&](auto& inner) { return visit_shape(inner, visit); }, body);
  } else if constexpr (requires { body.rect; }) {
    return visit(body.rect);
  } else if constexpr (requires { body.area; }) {
    return visit(body.area);
  } else if constexpr (requires { body.outline; }) {
    return visit(body.outline);
  } else if constexpr (requires { body.at; }) {
    return visit(body.at);
  } else {
    return visit(body);
  }
}

// Calls `visit(span)` with the level's things of a kind, however it holds them.
template <typename AnyLevel, typename Visit>
auto visit_all(ThingKind kind, AnyLevel& level, Visit&& visit) {
  return std::visit(
      [&](auto member) {
        auto& held = level.*member;
        if constexpr (requires { held.data(); }) {
          return visit(std::span(held));
        } else if constexpr (requires { held.has_value(); }) {
          return visit(std::span(held ? &*held : nullptr, held ? 1 : 0));
        } else {
          return visit(std::span(&held, 1));
        }
      },
      info_of(kind).member);
}

// Calls `on_list(vector)` or `on_optional(optional)`. Of what is always there, none comes or goes.
template <typename OnList, typename OnOptional>
void resize(ThingKind kind, Level& level, OnList on_list, OnOptional on_optional) {
  std::visit(Overloaded{[&](std::optional<Rect> Level::*one) { on_optional(level.*one); },
                        [](Vec2 Level::*) {}, [&](auto list) { on_list(level.*list); }},
             info_of(kind).member);
}

}  // namespace

Thing Thing::at(ThingKind kind, const Footprint& footprint) {
  static const Level empty;
  Thing thing{kind, visit_all(kind, empty, [](auto all) {
                return ThingBodies::Any(typename decltype(all)::value_type{});
              })};
  thing.set_footprint(footprint);
  return thing;
}

Footprint Thing::footprint() const {
  return visit_shape(body, [](const auto& shape) { return Footprint(shape); });
}

void Thing::set_footprint(const Footprint& footprint) {
  if (auto* const any_shape = std::get_if<PitShape>(&body)) {
    std::visit(Overloaded{[](Vec2) {}, [&](const auto& shape) { *any_shape = shape; }}, footprint);
  }
  visit_shape(body, [&]<typename Shape>(Shape& shape) { shape = std::get<Shape>(footprint); });
}

Thing Thing::moved(Vec2 by) const {
  Thing result = *this;
  visit_shape(result.body,
              Overloaded{[&](Rect& rect) {
                           rect = {rect.x + by.x, rect.y + by.y, rect.width, rect.height};
                         },
                         [&](Circle& circle) { circle.centre += by; },
                         [&](Polygon& polygon) {
                           for (Vec2& corner : polygon.corners) corner += by;
                         },
                         [&](Vec2& point) { point += by; }});
  return result;
}

Box Thing::extent() const {
  return visit_shape(body, Overloaded{[](const Vec2& point) { return Box::around(point, {}); },
                                      [](const auto& shape) { return bounds(shape); }});
}

Box Thing::box(const Level& level) const {
  const auto box_around = info_of(kind).box_around;
  return box_around != nullptr ? box_around(std::get<Vec2>(footprint()), level) : extent();
}

std::size_t count_of(ThingKind kind, const Level& level) {
  return visit_all(kind, level, [](auto all) { return all.size(); });
}

std::size_t count_things(const Level& level) {
  std::size_t count = 0;
  for (const ThingKind kind : values_of<ThingKind>) count += count_of(kind, level);
  return count;
}

Thing thing_at(ThingId id, const Level& level) {
  if (id.index >= count_of(id.kind, level)) throw std::out_of_range("no such thing");
  return visit_all(id.kind, level, [&](auto all) { return Thing{id.kind, all[id.index]}; });
}

std::vector<Box> swept_boxes(ThingKind kind, const Level& level) {
  std::vector<Box> boxes(count_of(kind, level));
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const Thing thing = thing_at({kind, index}, level);
    const auto* const mover = std::get_if<Mover>(&thing.body);
    boxes[index] = mover != nullptr ? mover->path_bounds() : thing.box(level);
  }
  return boxes;
}

void replace_thing(ThingId id, const Thing& thing, Level& level) {
  if (id.index >= count_of(id.kind, level)) throw std::out_of_range("no such thing");
  // To place one is to settle what a map left in doubt.
  std::erase_if(level.doubts, [&](Doubt doubt) {
    return id.kind == (doubt == Doubt::several_exits ? ThingKind::goal : ThingKind::spawn) &&
           thing != thing_at(id, level);
  });
  visit_all(id.kind, level, [&]<typename Body>(std::span<Body> all) {
    all[id.index] = std::get<Body>(thing.body);
  });
}

ThingId add_thing(const Thing& thing, Level& level) {
  resize(
      thing.kind, level, [](auto& list) { list.emplace_back(); }, [](auto& one) { one.emplace(); });
  const ThingId id{thing.kind, count_of(thing.kind, level) - 1};
  replace_thing(id, thing, level);
  return id;
}

void move_all_things(Vec2 by, Level& level) {
  const std::vector<Doubt> doubts = level.doubts;
  for_each_thing_id(level,
                    [&](ThingId id) { replace_thing(id, thing_at(id, level).moved(by), level); });
  level.doubts = doubts;
}

void remove_things(const std::vector<ThingId>& in_order, Level& level) {
  for (const ThingKind kind : values_of<ThingKind>) {
    const auto goes = [&](std::size_t index) {
      return std::binary_search(in_order.begin(), in_order.end(), ThingId{kind, index});
    };
    const auto from_list = [&]<typename List>(List& list) {
      List kept;
      for (std::size_t index = 0; index < list.size(); ++index) {
        if (!goes(index)) kept.push_back(std::move(list[index]));
      }
      list = std::move(kept);
    };
    resize(kind, level, from_list, [&](auto& one) { one = goes(0) ? std::nullopt : one; });
  }
}

}  // namespace jumplab
