#include "physics/balls/phases.h"
#include "physics/collision/queries.h"

namespace jumplab {
namespace {

void take(const Penetration& push, Ball& ball, const Stage& stage, const Surroundings& around,
          std::vector<Contact>& impacts) {
  const Vec2 motion = push.contact.normal * push.depth;
  const auto blocked = first_in_the_way(ball.circle(), motion, around.without(push.contact.id));
  ball.position += motion * (blocked ? blocked->fraction : 1);
  // A pinned ball would gain speed with every tick.
  if (!blocked && rebound(ball, push.contact, stage)) impacts.push_back(push.contact);
}

}  // namespace

void take_pushes(Ball& ball, const Stage& stage, const Surroundings& around,
                 std::vector<Contact>& impacts) {
  std::optional<Penetration> first;
  around.for_each_mover_near(ball.circle().bounds(), [&](const Obstacle& mover) {
    if (around.is_deck(mover.id()) || (first && first->contact.id < mover.id())) return;
    if (const auto push = mover.push_on(ball.circle())) first = push;
  });
  if (first) take(*first, ball, stage, around, impacts);

  if (!around.player()) return;
  if (const auto push = around.player()->push_on(ball.circle())) {
    take(*push, ball, stage, around, impacts);
  }
}

}  // namespace jumplab
