#include "physics/level/things.h"

#include <algorithm>
#include <type_traits>

#include "physics/base/overloaded.h"

namespace jumplab {
namespace {

// For every kind but the spawn and the goal, of which there is no list.
template <typename AnyLevel, typename Use>
auto with_list(ThingKind kind, AnyLevel& level, Use&& use) {
  switch (kind) {
    case ThingKind::one_way: return use(level.one_ways);
    case ThingKind::mover: return use(level.movers);
    case ThingKind::pit: return use(level.pits);
    case ThingKind::hazard: return use(level.hazards);
    case ThingKind::balls: return use(level.balls);
    case ThingKind::checkpoint: return use(level.checkpoints);
    case ThingKind::coin: return use(level.coins);
    case ThingKind::sign: return use(level.signs);
    case ThingKind::station: return use(level.stations);
    default: return use(level.solids);
  }
}

bool is_single(ThingKind kind) {
  return kind == ThingKind::spawn || kind == ThingKind::goal;
}

template <typename Item>
Thing::Body as_body(const Item& item) {
  if constexpr (std::is_same_v<Item, PitShape>) {
    return std::visit([](const auto& shape) { return Thing::Body(shape); }, item);
  } else {
    return item;
  }
}

template <typename Item>
void assign_body(Item& item, const Thing::Body& body) {
  if constexpr (std::is_same_v<Item, PitShape>) {
    if (const auto* rect = std::get_if<Rect>(&body)) item = *rect;
    if (const auto* circle = std::get_if<Circle>(&body)) item = *circle;
    if (const auto* polygon = std::get_if<Polygon>(&body)) item = *polygon;
  } else {
    item = std::get<Item>(body);
  }
}

}  // namespace

Thing Thing::moved(Vec2 by) const {
  const auto move_rect = [&](Rect& rect) {
    rect.x += by.x;
    rect.y += by.y;
  };
  Thing result = *this;
  std::visit(
      Overloaded{move_rect, [&](Circle& circle) { circle.centre += by; },
                 [&](Polygon& polygon) {
                   for (Vec2& corner : polygon.corners) corner += by;
                 },
                 [&](Mover& mover) { move_rect(mover.rect); }, [&](Vec2& point) { point += by; },
                 [&](Sign& sign) { sign.at += by; }, [&](Station& station) { station.at += by; },
                 [&](BallGroup& group) { move_rect(group.area); }},
      result.body);
  return result;
}

Box Thing::extent() const {
  return std::visit(Overloaded{[](const Rect& rect) { return rect.box(); },
                               [](const Circle& circle) { return circle.bounds(); },
                               [](const Polygon& polygon) { return bounds(polygon); },
                               [](const Mover& mover) { return mover.rect.box(); },
                               [](const Vec2& point) { return Box::around(point, {}); },
                               [](const Sign& sign) { return Box::around(sign.at, {}); },
                               [](const Station& station) { return Box::around(station.at, {}); },
                               [](const BallGroup& group) { return group.area.box(); }},
                    body);
}

std::size_t count_of(ThingKind kind, const Level& level) {
  if (is_single(kind)) return kind == ThingKind::spawn || level.goal ? 1 : 0;
  return with_list(kind, level, [](const auto& list) { return list.size(); });
}

std::size_t count_things(const Level& level) {
  std::size_t count = 0;
  for (std::size_t kind = 0; kind < thing_kind_names.size(); ++kind) {
    count += count_of(static_cast<ThingKind>(kind), level);
  }
  return count;
}

Thing thing_at(ThingId id, const Level& level) {
  if (id.kind == ThingKind::spawn) return {id.kind, level.spawn};
  if (id.kind == ThingKind::goal) return {id.kind, level.goal.value()};
  return {id.kind,
          with_list(id.kind, level, [&](const auto& list) { return as_body(list.at(id.index)); })};
}

void replace_thing(ThingId id, const Thing& thing, Level& level) {
  if (id.kind == ThingKind::spawn) {
    level.spawn = std::get<Vec2>(thing.body);
  } else if (id.kind == ThingKind::goal) {
    level.goal = std::get<Rect>(thing.body);
  } else {
    with_list(id.kind, level, [&](auto& list) { assign_body(list.at(id.index), thing.body); });
  }
}

ThingId add_thing(const Thing& thing, Level& level) {
  const ThingId id{thing.kind, is_single(thing.kind) ? 0 : count_of(thing.kind, level)};
  if (!is_single(thing.kind)) with_list(thing.kind, level, [](auto& list) { list.emplace_back(); });
  replace_thing(id, thing, level);
  return id;
}

void remove_things(const std::vector<ThingId>& in_order, Level& level) {
  const auto goes = [&](ThingId id) {
    return std::binary_search(in_order.begin(), in_order.end(), id);
  };
  if (goes({ThingKind::goal})) level.goal.reset();
  for (std::size_t number = 0; number < thing_kind_names.size(); ++number) {
    const auto kind = static_cast<ThingKind>(number);
    if (is_single(kind)) continue;
    with_list(kind, level, [&](auto& list) {
      std::remove_reference_t<decltype(list)> kept;
      for (std::size_t index = 0; index < list.size(); ++index) {
        if (!goes({kind, index})) kept.push_back(std::move(list[index]));
      }
      list = std::move(kept);
    });
  }
}

}  // namespace jumplab
