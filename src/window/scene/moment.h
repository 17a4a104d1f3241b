#pragma once

#include "files/art/hero.h"
#include "physics/world/simulation.h"
#include "session/settings/bindings.h"
#include "session/settings/preferences.h"

namespace jumplab {

class ArtLook;

// The instant that a frame shows: between the tick before the last (share 0) and the last (1).
struct Moment {
  const Simulation& simulation;
  double share = 1;
  Presentation look = usual_presentation;
  const ControlNames* names = nullptr;  // Else the usual keys'.
  // Figures are shown in pixels of which so many make one of the level's.
  double shown_pixels = 1;
  ArtLook* art = nullptr;
  bool shows_boxes = true;     // Else only those of what the art does not show.
  const Hero* hero = nullptr;  // Else the built-in one.

  // Sets `art` and `shows_boxes` as near to what is wanted as that art allows. It may be null.
  void show(ArtLook* loaded, Showing wanted);

  std::string with_controls_named(std::string text) const {
    return names != nullptr ? names->filled_in(std::move(text))
                            : ControlNames().filled_in(std::move(text));
  }

  std::string_view keys_of(CommandId id) const {
    return names != nullptr ? names->keys_of(id) : "";
  }
  const World& world() const { return simulation.world(); }
  const Player& player() const { return simulation.player(); }
  const Stage& stage() const { return simulation.stage(); }
  const Level& level() const { return simulation.level(); }
  const BoxIndex& index(ThingKind kind) const { return stage().terrain->index(kind); }
  // With the tuning as the zones there make it.
  Stage stage_at_player() const { return player().own_stage(stage()); }

  // Blends something that is computed from the player.
  template <typename Measure>
  auto of_player(Measure measure) const {
    return blend(measure(world().previous_player), measure(player()), share);
  }

  double time() const { return blend(world().previous_time, world().time, share); }
  Vec2 player_position() const {
    return blend(world().previous_player.position, player().position, share);
  }
  Vec2 player_velocity() const {
    return blend(world().previous_player.velocity, player().velocity, share);
  }
  Box player_box() const { return player().body(stage()).moved(player_position()); }
  // Blended in a straight line as its rider is, so that the two stay together.
  Box box_of(const Mover& mover) const {
    const Box before = mover.box_at(world().previous_time);
    return before.moved((mover.box_at(world().time).top_left() - before.top_left()) * share);
  }
  Circle circle_of(const Ball& ball) const {
    return {blend(ball.previous_position, ball.position, share), ball.body.radius};
  }

  // A length of the look, which is designed for the default tile size.
  double sized(double pixels) const { return pixels * level().tile / default_tile; }
};

}  // namespace jumplab
