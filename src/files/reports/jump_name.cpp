#include "files/reports/jump_name.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace jumplab {
namespace {

Vec2 span_of(const Jump& jump, const Course& course) {
  const auto is_platform = [&](SurfaceId id) {
    return id < the_goal && (course.surfaces.all()[id].kind == Surface::Kind::solid ||
                             course.surfaces.all()[id].kind == Surface::Kind::one_way);
  };
  if (!is_platform(jump.from) || !is_platform(jump.to)) return jump.path.back() - jump.path.front();
  const Box& from = course.surfaces.all()[jump.from].box;
  const Box& to = course.surfaces.all()[jump.to].box;
  return {std::max({to.left - from.right, from.left - to.right, 0.0}), to.top - from.top};
}

std::vector<std::string> distances_of(const Jump& jump, const Course& course) {
  Vec2 tiles = span_of(jump, course) / course.tile;
  if (course.stage.view() == View::top) tiles = {length(tiles), 0};

  std::vector<std::string> parts;
  const auto add = [&](double distance, std::string_view way) {
    const double rounded = std::round(std::abs(distance) * 10) / 10;
    const std::string_view unit = rounded == 1 ? " tile" : " tiles";
    if (rounded > 0) {
      parts.push_back(fmt::format("{:g}{} {}", rounded, parts.empty() ? unit : "", way));
    }
  };
  add(tiles.x, "across");
  add(tiles.y, tiles.y < 0 ? "up" : "down");
  if (parts.empty()) parts.emplace_back("straight on");
  return parts;
}

std::vector<std::string> means_of(const Jump& jump) {
  struct Means {
    Event event;
    const char* one;
    const char* several;
  };
  constexpr auto table = std::to_array<Means>({{Event::air_jump, "an air jump", "air jumps"},
                                               {Event::wall_jump, "a wall jump", "wall jumps"},
                                               {Event::dash, "a dash", "dashes"},
                                               {Event::spring, "a spring", "springs"},
                                               {Event::climb, "a ladder", "ladders"},
                                               {Event::ledge_grab, "a ledge grab", "ledge grabs"},
                                               {Event::drop, "a drop through", "drops through"}});
  std::vector<std::string> means;
  for (const Means& row : table) {
    const auto count = std::ranges::count(jump.moves, row.event);
    if (count > 0) means.push_back(count == 1 ? row.one : fmt::format("{} {}", count, row.several));
  }
  return means;
}

}  // namespace

std::string jump_name(const Jump& jump, const Course& course, std::string_view goal) {
  std::vector<std::string> parts = distances_of(jump, course);
  if (jump.to == the_goal) parts.push_back(fmt::format("to {}", goal));
  if (jump.to < the_goal && course.surfaces.all()[jump.to].kind == Surface::Kind::mover) {
    parts.emplace_back("onto a mover");
  }
  if (const std::vector<std::string> means = means_of(jump); !means.empty()) {
    parts.push_back(fmt::format("with {}", fmt::join(means, " and ")));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace jumplab
