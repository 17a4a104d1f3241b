#include "physics/level/zone_kinds.h"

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

}  // namespace

Zone ready_made(ZoneKind kind, const Rect& rect, double tile) {
  const double scale = tile / default_tile;
  switch (kind) {
    case ZoneKind::ice:
      return {rect, settings({{"run.accel", 0.2},
                              {"run.decel", 0.05},
                              {"run.turn", 0.15},
                              {"walk.accel", 0.25},
                              {"walk.friction", 0.1}})};
    case ZoneKind::mud:
      return {rect, settings({{"run.speed", 0.4},
                              {"run.sprint_speed", 0.4},
                              {"jump.speed", 0.7},
                              {"walk.speed", 0.4}})};
    case ZoneKind::water:
      return {rect,
              settings({{"run.speed", 0.6},
                        {"run.sprint_speed", 0.6},
                        {"jump.gravity", 0.5},
                        {"jump.speed", 0.85},
                        {"jump.max_fall", 0.15},
                        {"walk.speed", 0.6}}),
              settings({{"jump.air_jumps", 100}})};
    case ZoneKind::wind: return {.rect = rect, .flow = {-120 * scale, 0}};
    case ZoneKind::belt: break;
  }
  return {.rect = rect, .flow = {100 * scale, 0}};
}

std::optional<ZoneKind> kind_of(const Zone& zone, double tile) {
  if (changes(zone, "jump.air_jumps") || changes(zone, "jump.max_fall")) return ZoneKind::water;
  if (zone.flow != Vec2{}) {
    const double thickness = zone.rect.box().size()[across(axis_of(zone.flow))];
    return thickness <= tile ? ZoneKind::belt : ZoneKind::wind;
  }
  if (changes(zone, "run.speed") || changes(zone, "walk.speed")) return ZoneKind::mud;
  for (const char* const key : {"run.accel", "run.decel", "walk.accel", "walk.friction"}) {
    if (changes(zone, key)) return ZoneKind::ice;
  }
  return std::nullopt;
}

}  // namespace jumplab
