#include <algorithm>
#include <tuple>

#include "analysis/reach/surfaces.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

// Tops at one height that touch are one.
std::vector<Box> joined_tops(const std::vector<Rect>& rects) {
  std::vector<Box> boxes;
  boxes.reserve(rects.size());
  for (const Rect& rect : rects) boxes.push_back(rect.box());
  std::ranges::sort(boxes, {}, [](const Box& box) {
    return std::tuple(box.top, box.left, box.right, box.bottom);
  });
  std::vector<Box> tops;
  for (const Box& box : boxes) {
    if (tops.empty() || tops.back().top != box.top || box.left > tops.back().right + skin) {
      tops.push_back(box);
    } else {
      tops.back().right = std::max(tops.back().right, box.right);
      tops.back().bottom = std::min(tops.back().bottom, box.bottom);
    }
  }
  return tops;
}

// Where a pit lies in the line just under `y`.
std::optional<Range> pit_across(const PitShape& pit, double y) {
  constexpr int samples = 64;
  const Box box = bounds(pit);
  std::optional<Range> found;
  for (int sample = 0; sample < samples; ++sample) {
    const auto x_at = [&](double place) { return blend(box.left, box.right, place / samples); };
    if (contains(pit, {x_at(sample + 0.5), y + 0.01})) {
      found = {found ? found->min : x_at(sample), x_at(sample + 1)};
    }
  }
  return found;
}

struct Cut {
  Range feet;  // Where they cannot be.
  Range top;   // What it takes from the surface.
};

std::vector<Cut> cuts_in(const Box& top, const Stage& stage) {
  const double half = stage.upright_body.right;
  const Box room{top.left - 2 * half, top.top + stage.upright_body.top, top.right + 2 * half,
                 top.top};
  std::vector<Cut> cuts;
  const auto cut_around = [&](std::uint32_t, const Box& box) {
    if (box.overlaps(room)) {
      cuts.push_back({{box.left - half, box.right + half}, {box.left, box.right}});
    }
  };
  stage.terrain->index(ThingKind::solid).for_each_meeting(room, cut_around);
  stage.terrain->index(ThingKind::hazard).for_each_meeting(room, cut_around);
  stage.terrain->index(ThingKind::spring).for_each_meeting(room, cut_around);
  for (const Range& span : spans_of_slopes_on(top, *stage.terrain)) cuts.push_back({span, span});
  for (const Box& edge : stage.terrain->edges()) cut_around(0, edge);
  stage.terrain->index(ThingKind::pit)
      .for_each_meeting(
          {top.left, top.top, top.right, top.top + 0.01}, [&](std::uint32_t pit, const Box&) {
            const std::optional<Range> span = pit_across(stage.level().pits[pit], top.top);
            if (span) cuts.push_back({*span, *span});
          });
  return cuts;
}

// What of a one-way is flush with a solid's top is part of that floor.
void add_cuts_by_floors(const Box& top, const Stage& stage, std::vector<Cut>& cuts) {
  const double half = stage.upright_body.right;
  stage.terrain->index(ThingKind::solid)
      .for_each_meeting(
          {top.left, top.top, top.right, top.top}, [&](std::uint32_t, const Box& box) {
            if (box.top == top.top) {
              cuts.push_back(
                  {{box.left - half + skin, box.right + half - skin}, {box.left, box.right}});
            }
          });
}

void add_ledges(const Box& top, Surface::Kind kind, const Stage& stage,
                std::vector<std::pair<Surface, Box>>& ledges) {
  if (top.top + stage.upright_body.top > stage.level().size.y) return;
  const double half = stage.upright_body.right;
  std::vector<Cut> cuts = cuts_in(top, stage);
  if (kind == Surface::Kind::one_way) add_cuts_by_floors(top, stage, cuts);
  std::ranges::sort(cuts, {},
                    [](const Cut& cut) { return std::tuple(cut.feet.min, cut.feet.max); });
  cuts.push_back({{top.right + half, top.right + half}, {top.right, top.right}});
  double feet_from = top.left - half;
  double top_from = top.left;
  for (const Cut& cut : cuts) {
    const double feet_to = std::min(cut.feet.min, top.right + half);
    const double top_to = std::min(cut.top.min, top.right);
    if (feet_to >= feet_from && top_to - top_from > skin) {
      ledges.push_back({{kind, {top_from, top.top, top_to, top.bottom}},
                        {feet_from, top.top, feet_to, top.top}});
    }
    feet_from = std::max(feet_from, cut.feet.max);
    top_from = std::max(top_from, cut.top.max);
  }
}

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

std::vector<std::pair<Surface, Box>> find_ledges(const Stage& stage) {
  std::vector<std::pair<Surface, Box>> ledges;
  std::vector<Rect> solids = stage.level().solids;
  std::vector<Rect> one_ways = stage.level().one_ways;
  for (const Block& block : stage.level().blocks) {
    if (block.kind != BlockKind::hazard) {
      (block.kind == BlockKind::solid ? solids : one_ways).push_back(block.rect);
    }
  }
  for (const Box& top : joined_tops(solids)) {
    add_ledges(top, Surface::Kind::solid, stage, ledges);
  }
  for (std::uint32_t ladder = 0; ladder < stage.level().ladders.size(); ++ladder) {
    if (stage.terrain->is_top_ladder(ladder)) one_ways.push_back(stage.level().ladders[ladder]);
  }
  for (const Box& top : joined_tops(one_ways)) {
    add_ledges(top, Surface::Kind::one_way, stage, ledges);
  }
  return ledges;
}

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
