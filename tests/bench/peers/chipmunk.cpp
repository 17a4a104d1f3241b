#include <chipmunk/chipmunk.h>

#include "bench/peers/engines.h"
#include "physics/world/simulation.h"

namespace jumplab {
namespace {

class Space {
 public:
  Space() = default;
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  ~Space() {
    cpSpaceFree(space_);
    std::ranges::for_each(shapes_, cpShapeFree);
    std::ranges::for_each(bodies_, cpBodyFree);
  }

  cpSpace* get() const { return space_; }
  const std::vector<cpBody*>& bodies() const { return bodies_; }

  cpBody* add_body(Vec2 position, Vec2 velocity) {
    cpBody* const body = bodies_.emplace_back(cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, {position.x, position.y});
    cpBodySetVelocity(body, {velocity.x, velocity.y});
    return cpSpaceAddBody(space_, body);
  }
  void add_shape(cpShape* shape, double elasticity, cpGroup group = CP_NO_GROUP) {
    cpShapeSetElasticity(shape, elasticity);
    cpShapeSetFilter(shape, {group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES});
    shapes_.push_back(cpSpaceAddShape(space_, shape));
  }
  void add_box(cpBody* body, const Box& box, double elasticity) {
    add_shape(cpBoxShapeNew2(body, {box.left, box.top, box.right, box.bottom}, 0), elasticity);
  }

 private:
  cpSpace* space_ = cpSpaceNew();
  std::vector<cpBody*> bodies_;
  std::vector<cpShape*> shapes_;
};

}  // namespace

Stepper in_chipmunk(const Contest& contest, std::optional<double> hash_cell) {
  const Simulation model(contest.start);
  const Tuning tuning = model.stage().tuning;
  const auto space = std::make_shared<Space>();
  cpSpaceSetGravity(space->get(), {0, tuning.jump.gravity *
                                          (contest.with_player ? 1 : tuning.ball.gravity_scale)});
  cpSpaceSetIterations(space->get(), 1);
  if (hash_cell) {
    cpSpaceUseSpatialHash(
        space->get(), *hash_cell,
        static_cast<int>(4 * (model.balls().size() + model.level().solids.size())));
  }
  for (const Rect& solid : model.level().solids) {
    space->add_box(cpSpaceGetStaticBody(space->get()), solid.box(), 1);
  }

  if (contest.with_player) {
    space->add_box(space->add_body(model.player().position, {}), model.stage().upright_body, 0);
  }
  for (const Ball& ball : model.balls()) {
    space->add_shape(
        cpCircleShapeNew(space->add_body(ball.position, ball.velocity), ball.body.radius, cpvzero),
        tuning.ball.bounce, tuning.ball.collide ? CP_NO_GROUP : 1);
  }
  std::vector<double> last_vy(tuning.ball.kick_below > 0 ? model.balls().size() : 0);
  return [=, steered = contest.with_player, dt = model.stage().dt](const Input& input) mutable {
    cpBody* const first = space->bodies().front();
    if (steered) {
      const double vy = cpBodyGetVelocity(first).y;
      const bool jumps = input.jump.pressed && std::abs(vy) < 0.3;
      cpBodySetVelocity(first, {input.move.x * tuning.run.speed, jumps ? -tuning.jump.speed : vy});
    }
    cpSpaceStep(space->get(), dt);
    for (std::size_t ball = 0; ball < last_vy.size(); ++ball) {
      const cpVect velocity = cpBodyGetVelocity(space->bodies()[ball]);
      if (is_due_a_kick(last_vy[ball], velocity.y, tuning.ball)) {
        cpBodySetVelocity(space->bodies()[ball], {velocity.x, -tuning.ball.kick_speed});
      }
      last_vy[ball] = velocity.y;
    }
    return cpBodyGetPosition(first).y;
  };
}

}  // namespace jumplab
