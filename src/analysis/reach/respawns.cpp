#include "analysis/reach/respawns.h"

#include "physics/world/solo.h"

namespace jumplab {
namespace {

constexpr double time_to_react = 0.5;  // Seconds of firm footing.
constexpr double longest_fall = 5;     // Seconds.
constexpr int phases_tried = 16;

std::optional<Event> death_after_respawn(Vec2 point, double time, const Stage& stage) {
  Solo solo = Solo::at(point, stage, time);
  Ticks stood = 0;
  for (Ticks tick = 0; tick < stage.ticks(longest_fall) && stood < stage.ticks(time_to_react);
       ++tick) {
    std::optional<Event> death;
    solo.step({}, stage).events.for_each([&](Event event) {
      if (info_of(event).group == EventInfo::Group::death) death = event;
    });
    if (death) return death;
    if (solo.player.grounded && solo.player.pit.stage == PitStage::none) ++stood;
  }
  return std::nullopt;
}

// Of the movers that pass through the place, or under it in side view. It is 0 with none.
double longest_period_near(Vec2 point, const Stage& stage) {
  Box area = stage.upright_body.moved(point);
  if (stage.view() == View::side) area.bottom = std::max(area.bottom, stage.level().size.y);
  double period = 0;
  stage.terrain->index(ThingKind::mover)
      .for_each_meeting(area, [&](std::uint32_t index, const Box&) {
        period = std::max(period, stage.level().movers[index].period);
      });
  return period;
}

}  // namespace

std::vector<UnsafeRespawn> find_unsafe_respawns(const Stage& stage) {
  std::vector<UnsafeRespawn> unsafe;
  const auto check = [&](std::optional<std::size_t> checkpoint, Vec2 point) {
    const double period = longest_period_near(point, stage);
    const int tries = period > 0 ? phases_tried : 1;
    std::vector<Event> deaths;
    for (int phase = 0; phase < tries; ++phase) {
      if (const auto death = death_after_respawn(point, period * phase / tries, stage)) {
        deaths.push_back(*death);
      }
    }
    if (!deaths.empty()) {
      unsafe.push_back({checkpoint, point, deaths.front(), std::ssize(deaths) == tries});
    }
  };

  const Level& level = stage.level();
  check(std::nullopt, level.spawn);
  for (std::size_t index = 0; index < std::min(level.checkpoints.size(), most_checkpoints_tried);
       ++index) {
    check(index, level.checkpoints[index]);
  }
  return unsafe;
}

}  // namespace jumplab
