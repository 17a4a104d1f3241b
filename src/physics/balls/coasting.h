#pragma once

#include <array>
#include <span>

#include "physics/balls/ball.h"
#include "physics/collision/surroundings.h"
#include "physics/level/stage.h"

namespace jumplab {

// The short way through a tick, for the many balls that are near nothing. It gives the same bits as
// the long one. Each step takes a batch, and returns those of it that must go the long way instead.
class Coasting {
 public:
  static constexpr std::size_t batch_size = 64;
  using Rest = std::span<Ball* const>;

  // The `held` ball never coasts.
  Coasting(const Stage& stage, const Surroundings& around, const Ball* held);

  // Whether only weight and wind can act on it at the start of this tick.
  bool starts_alone(const Ball& ball) const {
    return ball.coasted && &ball != held_ &&
           !(player_path_ && player_path_->meets(ball.circle().bounds()));
  }

  Rest whole_tick(std::span<Ball> batch);
  // Its second half, for balls whose forces are gathered.
  Rest fly(std::span<Ball> batch);

 private:
  // A ball as it was before it was moved.
  struct Saved {
    Vec2 position;
    Vec2 velocity;
    bool had_coasted = false;
    std::size_t cell = 0;  // That the middle of its path is in.
    double reach = 0;      // From there.
  };

  template <typename Move>
  Rest move_all(std::span<Ball> batch, Move move);
  std::uint64_t near_the_player(std::span<const Ball> batch) const;
  bool is_alone(const Ball& ball, Vec2 from) const;

  const Stage* stage_;
  const Ball* held_;
  std::optional<Box> player_path_;
  // Kept from tick to tick, since to clear them takes longer than to move a few balls.
  struct Scratch {
    std::array<Saved, batch_size> saved;
    std::array<Ball*, batch_size> rest{};
  };
  static Scratch& scratch();
  std::span<Saved, batch_size> saved_ = scratch().saved;
  std::span<Ball*, batch_size> rest_ = scratch().rest;
};

}  // namespace jumplab
