#include "files/reports/room_picture.h"

#include <fmt/format.h>

#include <algorithm>

#include "physics/base/overloaded.h"
#include "physics/level/things.h"

namespace jumplab {
namespace {

constexpr std::string_view fault_colour = "#ff5c5c";

// Empty for what has no bearing on a verdict.
std::string_view colour_of(ThingKind kind) {
  switch (kind) {
    case ThingKind::solid:
    case ThingKind::slope: return "#4b5d7c";
    case ThingKind::one_way:
    case ThingKind::ladder: return "#8296b8";
    case ThingKind::mover: return "#8b93e8";
    case ThingKind::hazard: return "#fb923c";
    case ThingKind::pit: return "#7a4524";
    case ThingKind::spring: return "#f9a8d4";
    case ThingKind::zone: return "#7dd3fc40";
    case ThingKind::coin: return "#facc15";
    case ThingKind::door: return "#c4b5fd";
    case ThingKind::goal: return "#4ade80";
    case ThingKind::spawn: return "#22d3ee";
    case ThingKind::checkpoint:
    case ThingKind::room:
    case ThingKind::sign:
    case ThingKind::station:
    case ThingKind::balls: break;
  }
  return "";
}

std::string line_through(std::span<const Vec2> points) {
  std::string path;
  for (const Vec2 point : points) {
    path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', point.x, point.y);
  }
  return path;
}

std::string box_path(const Box& box) {
  return fmt::format("M{:g} {:g}H{:g}V{:g}H{:g}Z", box.left, box.top, box.right, box.bottom,
                     box.left);
}

std::string circle_path(const Circle& circle) {
  return fmt::format("M{0:g} {1:g}a{2:g} {2:g} 0 1 1 {3:g} 0a{2:g} {2:g} 0 1 1 -{3:g} 0Z",
                     circle.centre.x - circle.radius, circle.centre.y, circle.radius,
                     2 * circle.radius);
}

std::string shape_of(const Thing& thing, const Level& room) {
  return std::visit(
      Overloaded{[](const Rect& rect) { return box_path(rect.box()); },
                 [](const Circle& circle) { return circle_path(circle); },
                 [](const Polygon& polygon) { return line_through(polygon.corners) + "Z"; },
                 [&](Vec2) { return box_path(thing.box(room)); }},
      thing.footprint());
}

std::string filled(const std::string& path, std::string_view colour) {
  return path.empty() ? "" : fmt::format(R"(<path d="{}" fill="{}"/>)", path, colour);
}

std::string stroked(const std::string& path, std::string_view colour) {
  return path.empty() ? ""
                      : fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="2.5" )"
                                    R"(vector-effect="non-scaling-stroke"/>)",
                                    path, colour);
}

std::string things_of(ThingKind kind, const Level& room) {
  const bool is_a_guess = kind == ThingKind::spawn && room.doubts_include(Doubt::no_spawn);
  if (colour_of(kind).empty() || is_a_guess) return "";
  std::string areas;
  std::string lines;
  for (std::size_t index = 0; index < count_of(kind, room); ++index) {
    if (kind == ThingKind::slope && room.slopes[index].one_way) {
      lines += line_through(room.slopes[index].outline.corners);
    } else {
      areas += shape_of(thing_at({kind, index}, room), room);
    }
  }
  return filled(areas, colour_of(kind)) + stroked(lines, colour_of(ThingKind::one_way));
}

}  // namespace

std::string room_picture(const Level& room, std::span<const Fault> faults) {
  const double margin = room.tile / 2;
  std::string svg =
      fmt::format(R"(<svg viewBox="{0:g} {0:g} {1:g} {2:g}" role="img" aria-label="The room">)",
                  -margin, room.size.x + 2 * margin, room.size.y + 2 * margin);
  svg += filled(box_path(room.bounds()), "#0f141c");
  auto kinds = values_of<ThingKind>;
  std::ranges::stable_sort(kinds, {}, [](ThingKind kind) { return info_of(kind).depth; });
  for (const ThingKind kind : kinds) svg += things_of(kind, room);

  std::string marks;
  for (const Fault& fault : faults) {
    if (fault.jump) marks += line_through(fault.jump->path);
    if (fault.kind == Fault::Kind::too_tight) continue;
    const Box target = fault.to.box_in(room).grown(room.tile / 4);
    marks += box_path(target);
  }
  return svg + stroked(marks, fault_colour) + "</svg>";
}

}  // namespace jumplab
