#include <box2d/box2d.h>

#include "bench/peers/engines.h"
#include "physics/world/simulation.h"

namespace jumplab {
namespace {

// Box2D is tuned for bodies about a metre across.
float in_metres(double pixels) {
  return static_cast<float>(pixels / default_tile);
}

b2Vec2 in_metres(Vec2 pixels) {
  return {in_metres(pixels.x), in_metres(pixels.y)};
}

b2Body* add_body(b2World& world, b2BodyType type, Vec2 centre, const b2Shape& shape,
                 float restitution, int16 group = 0) {
  b2BodyDef definition;
  definition.type = type;
  definition.position = in_metres(centre);
  definition.fixedRotation = true;
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.restitution = restitution;
  fixture.restitutionThreshold = 0;
  fixture.filter.groupIndex = group;
  b2Body* const body = world.CreateBody(&definition);
  body->CreateFixture(&fixture);
  return body;
}

b2Body* add_box(b2World& world, b2BodyType type, const Box& box) {
  b2PolygonShape shape;
  shape.SetAsBox(in_metres(box.width() / 2), in_metres(box.height() / 2));
  return add_body(world, type, box.centre(), shape, 0);
}

}  // namespace

Stepper in_box2d(const Contest& contest) {
  const Simulation model(contest.start);
  const Tuning tuning = model.stage().tuning;
  const double gravity =
      tuning.jump.gravity * (contest.with_player ? 1 : tuning.ball.gravity_scale);
  const auto world = std::make_shared<b2World>(in_metres(Vec2{0, gravity}));
  world->SetContinuousPhysics(false);
  world->SetAllowSleeping(false);
  for (const Rect& solid : model.level().solids) add_box(*world, b2_staticBody, solid.box());

  std::vector<std::pair<b2Body*, double>> balls;  // Each with its last vy.
  b2Body* first = contest.with_player
                      ? add_box(*world, b2_dynamicBody, model.player().box(model.stage()))
                      : nullptr;
  for (const Ball& ball : model.balls()) {
    b2CircleShape shape;
    shape.m_radius = in_metres(ball.body.radius);
    b2Body* const body =
        add_body(*world, b2_dynamicBody, ball.position, shape,
                 static_cast<float>(tuning.ball.bounce), tuning.ball.collide ? 0 : -1);
    body->SetLinearVelocity(in_metres(ball.velocity));
    if (first == nullptr) first = body;
    if (tuning.ball.kick_below > 0) balls.emplace_back(body, 0);
  }
  return [=, steered = contest.with_player,
          dt = static_cast<float>(model.stage().dt)](const Input& input) mutable {
    if (steered) {
      const float vy = first->GetLinearVelocity().y;
      const bool jumps = input.jump.pressed && std::abs(vy) < 0.01F;
      first->SetLinearVelocity(
          {in_metres(input.move.x * tuning.run.speed), jumps ? in_metres(-tuning.jump.speed) : vy});
    }
    world->Step(dt, 1, 1);
    for (auto& [ball, last_vy] : balls) {
      const b2Vec2 velocity = ball->GetLinearVelocity();
      if (is_due_a_kick(last_vy, velocity.y * default_tile, tuning.ball)) {
        ball->SetLinearVelocity({velocity.x, in_metres(-tuning.ball.kick_speed)});
      }
      last_vy = velocity.y;
    }
    return first->GetPosition().y * default_tile;
  };
}

}  // namespace jumplab
