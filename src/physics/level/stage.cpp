#include "physics/level/stage.h"

#include <utility>

namespace jumplab {
namespace {

Box body_for(View view, const Tuning& tuning) {
  if (view == View::top) return Box::around({}, Vec2{tuning.walk.width, tuning.walk.height} / 2);
  return {-tuning.player.width / 2, -tuning.player.height, tuning.player.width / 2, 0};
}

}  // namespace

Stage::Stage(std::shared_ptr<const Terrain> on_terrain, const Tuning& as_written, Revision revision)
    : terrain(std::move(on_terrain)),
      tuning(as_written.for_tile(level().tile)),
      rules(revision),
      dt(1.0 / tuning.world.tick_rate),
      body(body_for(view(), tuning)),
      pit_grace(tuning.pit.curve.first_tick_above_zero(tuning.world.tick_rate)) {}

}  // namespace jumplab
