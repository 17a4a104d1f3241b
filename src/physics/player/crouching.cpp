#include "physics/collision/queries.h"
#include "physics/player/side_view.h"

namespace jumplab {
namespace {

bool wants_to_crouch(const PlayerTick& tick) {
  const Player& player = tick.player;
  return tick.tuning().crouch.height > 0 && tick.input.move.y >= stick_threshold &&
         (player.grounded || player.is_crouched()) && !player.state_info().holds_on;
}

}  // namespace

void stand_up(PlayerTick& tick) {
  Player& player = tick.player;

  const Box upright = tick.stage.upright_body.moved(player.position);
  if (wants_to_crouch(tick) || overlapped_by(upright, tick.around)) {
    return tick.keep_doing(Event::crouch);
  }
  player.crouched_height = 0;
  tick.open_space = nullptr;  // Their head may be near something.
}

void crouch(PlayerTick& tick) {
  Player& player = tick.player;
  if (player.is_crouched() || !wants_to_crouch(tick)) return;
  player.crouched_height = std::min(tick.tuning().crouch.height, tick.tuning().player.height);
  tick.keep_doing(Event::crouch);
}

bool slide(PlayerTick& tick) {
  Player& player = tick.player;
  const CrouchTuning& crouch = tick.tuning().crouch;
  double& vx = player.velocity.x;
  if (!player.grounded || !tick.rules().less(crouch.speed, std::abs(vx))) {
    return false;
  }
  const Vec2 normal = player.ground_normal;
  vx += tick.tuning().jump.gravity * normal.x * -normal.y * tick.stage.dt;
  vx = move_toward(vx, std::clamp(vx, -crouch.speed, crouch.speed),
                   crouch.slide_decel * tick.stage.dt);
  tick.keep_doing(Event::slide);
  return true;
}

}  // namespace jumplab
