#include "analysis/feel/feel_words.h"

#include <algorithm>

#include "analysis/feel/fit.h"
#include "analysis/feel/measure.h"
#include "analysis/feel/solve.h"

namespace jumplab {
namespace {

using Nudge = FeelWord::Nudge;

// A step is about the least that a player notices. Gravity alone sets the jump's time, since its
// height is fitted again afterwards.
// clang-format off
constexpr auto floatier = std::to_array<Nudge>({
  {"jump.gravity", 0.88}, {"jump.fall_gravity_scale", 0.93}, {"jump.max_fall", 0.88},
  {"hop.time", 1.125}, {"hop.height", 1.125}, {"walk.speed", 1 / 1.125}});
constexpr auto snappier = std::to_array<Nudge>({
  {"jump.gravity", 1.08}, {"run.accel", 1.4}, {"run.decel", 1.4}, {"run.turn", 1.4},
  {"run.air_accel", 1.4}, {"run.air_decel", 1.4}, {"run.air_turn", 1.4},
  {"walk.accel", 1.4}, {"walk.friction", 1.4}, {"walk.turn", 1.4}});
constexpr auto heavier = std::to_array<Nudge>({
  {"jump.fall_gravity_scale", 1.25}, {"jump.max_fall", 1.15}, {"run.accel", 0.8}, {"run.turn", 0.85},
  {"run.air_accel", 0.8}, {"run.air_turn", 0.85}, {"walk.accel", 0.75}, {"hop.height", 0.85}});
constexpr auto less_slippery = std::to_array<Nudge>({
  {"run.decel", 1.5, 100}, {"run.turn", 1.5, 100}, {"run.air_decel", 1.25, 50}, {"run.air_turn", 1.25, 50},
  {"walk.friction", 1.5, 100}, {"walk.turn", 1.5, 500}});
constexpr auto more_forgiving = std::to_array<Nudge>({
  {"jump.coyote", 1, 0.025}, {"jump.buffer", 1, 0.025}, {"jump.corner_nudge", 1, 2},
  {"jump.side_nudge", 1, 1}, {"walk.corner_slide", 1, 2}, {"pit.catch", 1, 0.05}});

constexpr auto all_feel_words = std::to_array<FeelWord>({
  {"Floatier", "More time in the air, and a slower fall.", "floatier floaty floating airy hang", floatier},
  {"Snappier", "Quicker to start, stop and turn.", "snappier snappy responsive tighter sluggish laggy", snappier},
  {"Heavier", "A faster fall, and slower to get going.", "heavier heavy weighty lighter", heavier},
  {"Less slippery", "Shorter slides and sharper turns.", "less slippery slidey sliding icy grip", less_slippery},
  {"More forgiving", "More help with a press that is late, early or a little off.",
   "more forgiving unforgiving easier harder fairer unfair assists", more_forgiving},
});
// clang-format on

Figures figures_to_keep(const Tuning& tuning, View view) {
  const Figures now = measure(tuning, view).figures;
  Figures kept;
  for (const Figure figure : {Figure::jump_height, Figure::jump_distance, Figure::air_jump_height,
                              Figure::wall_jump_height, Figure::hop_distance}) {
    if (now[figure] > 0) kept[figure] = now[figure];
  }
  return kept;
}

}  // namespace

bool FeelWord::moves(const Parameter& parameter) const {
  return std::ranges::count(nudges, parameter.key, &Nudge::key) > 0;
}

Tuning FeelWord::applied_to(Tuning tuning, View view, double share) const {
  Figures kept = figures_to_keep(tuning, view);
  for (const Nudge& nudge : nudges) {
    const Parameter& parameter = *find_parameter(nudge.key);
    if (!parameter.applies(tuning, view)) continue;
    const double unit = scales_with_tile(parameter.unit) ? tuning.world.tile / default_tile : 1;
    const double now = std::get<double>(parameter.get(tuning));
    const double next = now * blend(1.0, nudge.factor, share) + nudge.added * unit * share;
    // It goes no farther than the slider does, unless it was beyond that already.
    const Range range = parameter.slider_for(tuning);
    parameter.set(tuning,
                  std::clamp(tidied(next, 4), std::min(range.min, now), std::max(range.max, now)));
  }
  return figures_to_keep(tuning, view) == kept ? tuning : fit(tuning, kept).tuning;
}

std::span<const FeelWord> feel_words() {
  return all_feel_words;
}

}  // namespace jumplab
