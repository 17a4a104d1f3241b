#include "physics/level/ready_made.h"

#include <algorithm>

namespace jumplab {
namespace {

std::vector<Setting> settings(std::initializer_list<std::pair<std::string_view, Value>> values) {
  std::vector<Setting> list;
  for (const auto& [key, value] : values) list.push_back({find_parameter(key), value});
  std::ranges::sort(list, {}, &Setting::parameter);
  return list;
}

bool changes(const Zone& zone, std::string_view key) {
  const auto is_it = [&](const Setting& setting) { return setting.parameter->key == key; };
  return std::ranges::any_of(zone.scale, is_it) || std::ranges::any_of(zone.set, is_it);
}

ThingBodies::Any body_of(ReadyMade what, const Rect& rect, double tile) {
  const double scale = tile / default_tile;
  Mover saw{.rect = rect, .travel = {3 * tile, 0}, .period = 3, .hurts = true};
  Mover enemy = saw;
  enemy.ease = Ease::linear;
  enemy.bounce = 500 * scale;
  switch (what) {
    case ReadyMade::ice:
      return Zone{rect, settings({{"run.accel", 0.2},
                                  {"run.decel", 0.05},
                                  {"run.turn", 0.15},
                                  {"walk.accel", 0.25},
                                  {"walk.friction", 0.1}})};
    case ReadyMade::mud:
      return Zone{.rect = rect,
                  .scale = settings({{"run.speed", 0.4},
                                     {"run.sprint_speed", 0.4},
                                     {"jump.speed", 0.7},
                                     {"walk.speed", 0.4}}),
                  .ground_only = true};
    case ReadyMade::water:
      return Zone{.rect = rect, .scale = settings({{"walk.speed", 0.6}}), .water = true};
    case ReadyMade::wind: return Zone{.rect = rect, .flow = {-120 * scale, 0}};
    case ReadyMade::belt: return Zone{.rect = rect, .flow = {100 * scale, 0}, .ground_only = true};
    case ReadyMade::climbable:
      return Zone{.rect = rect, .set = settings({{"wall.climb_speed", 130 * scale}})};
    case ReadyMade::enemy: return enemy;
    case ReadyMade::saw: return saw;
    case ReadyMade::gate: return Block{.rect = rect, .until = "key"};
    case ReadyMade::crumbling: return Block{.rect = rect, .crumble = 0.5, .returns = 2};
    case ReadyMade::breakable: return Block{.rect = rect, .breaks = Breaking::touch};
    case ReadyMade::timed_spikes:
      return Block{.rect = rect, .kind = BlockKind::hazard, .period = 2};
    case ReadyMade::key: return Pickup{rect, "key"};
    case ReadyMade::button: return Pickup{rect, "switch"};
    case ReadyMade::ability: return Pickup{rect, "double jump", settings({{"jump.air_jumps", 1}})};
    case ReadyMade::crystal: break;
  }
  return Pickup{.rect = rect, .refill = true, .returns = 2};
}

}  // namespace

Thing ready_made(ReadyMade what, const Rect& rect, double tile) {
  return {info_of(what).kind, body_of(what, rect, tile)};
}

std::optional<ReadyMade> kind_of(const Zone& zone, double tile) {
  if (zone.water || changes(zone, "jump.air_jumps") || changes(zone, "jump.max_fall")) {
    return ReadyMade::water;
  }
  if (changes(zone, "wall.climb_speed") || changes(zone, "wall.jump")) return ReadyMade::climbable;
  if (zone.flow != Vec2{}) {
    const double thickness = zone.rect.box().size()[across(axis_of(zone.flow))];
    return thickness <= tile ? ReadyMade::belt : ReadyMade::wind;
  }
  if (changes(zone, "run.speed") || changes(zone, "walk.speed")) return ReadyMade::mud;
  for (const char* const key : {"run.accel", "run.decel", "walk.accel", "walk.friction"}) {
    if (changes(zone, key)) return ReadyMade::ice;
  }
  return std::nullopt;
}

}  // namespace jumplab
