#include "analysis/reach/region_paths.h"
#include "analysis/reach/takeoffs.h"
#include "physics/player/actions.h"

namespace jumplab {
namespace {

class TopTakeoffs final : public Takeoffs {
 public:
  using Takeoffs::Takeoffs;

 private:
  double distance_of(Vec2 gap) const override { return length(gap); }
  double takeoff_range(bool runs_off) const override {
    return runs_off ? course().jump_range / 2 : -1;
  }
  // That is how a narrow door is found, so the run must go on until it is through.
  bool slides_along_walls() const override { return true; }

  bool add_further_stand() override {
    if (course().surfaces.all()[surface_].kind != Surface::Kind::region) return false;
    for (; stands_noted_ < stands_.size(); ++stands_noted_) {
      paths_.note_stand(stands_noted_, stands_[stands_noted_].walker.solo.player.position);
    }
    const std::optional<RegionPaths::Way> way = paths_.take_next();
    if (!way) return false;

    Walker walker = stands_[way->stand].walker;
    if (std::ranges::all_of(way->corners, [&](Vec2 corner) {
          return walk_to(corner, surface_, walker, *stepper_);
        })) {
      add_stand(walker, stand_key(walker));
    }
    return true;
  }

  RegionPaths paths_{course()};
  std::uint32_t stands_noted_ = 0;
};

class TopStrategy final : public Strategy {
 public:
  explicit TopStrategy(const Stage& stage)
      : Strategy(
            {.headings = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
             .top_speed = stage.tuning.walk.speed,
             .stand_spacing = 2,
             .edge_spacing = 0.5,
             .lane_width = 0.5,
             .longest_run = 3}) {}

  std::unique_ptr<Takeoffs> takeoffs(SearchStepper& stepper, Flights& flights,
                                     SurfaceId surface) const override {
    return std::make_unique<TopTakeoffs>(stepper, flights, surface);
  }

  Vec2 braking(const Player& player, const Course& course) const override {
    const WalkTuning& walk = course.stage.tuning.walk;
    if (walk.model == WalkModel::constant) return {};
    const auto tilt = [&](double speed) {
      return Brakes{walk.accel, walk.friction}.tilt(speed, -speed / (walk.accel * course.stage.dt),
                                                    course);
    };
    return {tilt(player.velocity.x), tilt(player.velocity.y)};
  }

  Box feet_on(const Surface& /*surface*/, Box bounds) const override { return bounds; }

  std::vector<Input> choices_for(const Flyer& flyer, const Course& /*course*/) const override {
    const Input now = flyer.walker.input.held_on();
    std::vector<Input> choices;
    for (const Vec2 heading : settings.headings) {
      // A quarter turn is two eighths, and nothing lies behind but the way back.
      const bool turns_well =
          now.move == Vec2{} || dot(heading, now.move) > 0 || heading == now.move * -1;
      if (heading != now.move && turns_well) choices.push_back({heading, now.jump});
    }
    if (now.move != Vec2{}) choices.push_back({{}, now.jump});
    if (has_footing(flyer.walker.solo.player)) choices.push_back({now.move, {.pressed = true}});
    return choices;
  }

  void add_flight_state(StateKey& key, const Flyer& flyer, const Course& course) const override {
    const Player& player = flyer.walker.solo.player;
    key.add(speed_class(course.relative_velocity(player).y)).add(player.grounded ? 1 : 0);
  }

  std::optional<double> peak(const Player& /*player*/, const Course& /*course*/) const override {
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<const Strategy> top_strategy(const Stage& stage) {
  return std::make_unique<TopStrategy>(stage);
}

}  // namespace jumplab
