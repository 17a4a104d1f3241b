#include "analysis/reach/surfaces.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

// Whether the player fits on it anywhere. That leaves out undersides and buried edges.
bool can_stand_on(Vec2 from, Vec2 to, const Surroundings& around) {
  const Stage& stage = around.stage();
  const Vec2 up = normalized({(to.y - from.y) * sign(to.x - from.x), -std::abs(to.x - from.x)});
  if (!stage.is_floor(up)) return false;

  constexpr int samples = 9;
  for (int sample = 0; sample < samples; ++sample) {
    const Vec2 corner = blend(from, to, (sample + 0.5) / samples);
    const Box box =
        stage.upright_body.moved(corner + Vec2{sign(up.x) * stage.upright_body.right, 0});
    if (box.top <= stage.level().size.y && !overlapped_by(box, around) &&
        !around.slope_around(corner + up * (1000 * skin))) {
      return true;
    }
  }
  return false;
}

// A run does not go on past what throws or kills, so the floor beyond is a surface of its own.
bool is_interrupted(Vec2 from, Vec2 to, const Stage& stage) {
  const Box room = stage.upright_body.moved(from).joined(stage.upright_body.moved(to));
  return stage.terrain->index(ThingKind::hazard).any_meeting(room) ||
         stage.terrain->index(ThingKind::spring).any_meeting(room);
}

}  // namespace

std::vector<std::pair<Surface, std::vector<ObstacleId>>> find_slope_floors(const Stage& stage) {
  const Surroundings around = Surroundings(stage).without_movers();
  std::vector<std::pair<Surface, std::vector<ObstacleId>>> floors;
  for (std::uint32_t index = 0; index < stage.level().slopes.size(); ++index) {
    const Slope& slope = stage.level().slopes[index];
    bool goes_on = false;
    for (std::size_t edge = 0; edge < slope.edge_count(); ++edge) {
      const auto [from, to] = slope.edge(edge);
      const bool is_floor = can_stand_on(from, to, around);
      if (is_floor && !goes_on) {
        floors.push_back(
            {{.kind = Surface::Kind::slope, .box = Box::around(from, {}), .line = {from}}, {}});
      }
      goes_on = is_floor && !is_interrupted(from, to, stage);
      if (!is_floor) continue;

      auto& [surface, edges] = floors.back();
      surface.box = surface.box.joined(Box::around(to, {}));
      surface.line.push_back(to);
      edges.emplace_back(slope.one_way ? ObstacleId::Kind::line : ObstacleId::Kind::slope, index,
                         static_cast<std::uint16_t>(edge));
    }
  }
  return floors;
}

}  // namespace jumplab
