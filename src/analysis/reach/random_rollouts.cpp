#include "analysis/reach/random_rollouts.h"

namespace jumplab {
namespace {

constexpr double chance_to_stand = 0.15;
constexpr double chance_of_late_jump = 0.7;  // After running off an edge.
constexpr double chance_to_keep_heading = 0.7;

class RandomRollouts final : public Explorer {
 public:
  RandomRollouts(SearchStepper& stepper, Flights& flights, SurfaceId surface, const Walker& first,
                 std::int64_t ticks)
      : stepper_(&stepper),
        course_(&stepper.course()),
        flights_(&flights),
        surface_(surface),
        ticks_(ticks) {
    stands_.push_back({first, false});
  }

  bool advance() override {
    try_once();
    return stepper_->ticks_run() < ticks_;
  }

 private:
  void try_once() {
    const std::vector<std::uint32_t>& here = by_place_[below(by_place_.size())];
    const std::uint32_t stand = here[below(here.size())];
    Walker walker = stands_[stand].walker;
    const bool on_it = wander(walker);
    if (on_it) keep(walker);
    if (!walker.solo.player.alive()) return;
    if (on_it || random_.fraction() < chance_of_late_jump) {
      jump(walker, on_it ? 0 : below(static_cast<std::size_t>(course_->beat) + 2));
    }
    if (const auto back = flights_->fly_at_random(
            {.walker = walker, .stand = stand, .has_left = !on_it}, random_)) {
      keep(*back);
    }
  }

  std::size_t below(std::size_t limit) {
    return static_cast<std::size_t>(random_.fraction() * static_cast<double>(limit));
  }
  Vec2 any_heading() {
    const std::vector<Vec2>& headings = course_->settings().headings;
    return random_.fraction() < chance_to_stand ? Vec2{} : headings[below(headings.size())];
  }

  // Returns whether they are still on the surface.
  bool wander(Walker& walker) {
    stepper_->change_input(walker, {any_heading()});
    for (std::size_t left = below(static_cast<std::size_t>(course_->second)); left > 0; --left) {
      stepper_->step(walker);
      if (course_->surfaces.under(walker.solo) != surface_) return false;
    }
    return true;
  }

  void jump(Walker& walker, std::size_t after_ticks) {
    for (; after_ticks > 0; --after_ticks) stepper_->step(walker);
    stepper_->change_input(
        walker, {random_.fraction() < chance_to_keep_heading ? walker.input.move : any_heading(),
                 full_jump});
  }

  void keep(const Walker& walker) {
    StateKey key;
    key.add(course_->place_on(surface_, walker.solo) / course_->tile);
    key.add(course_->settings().speed_classes * course_->relative_velocity(walker.solo.player).x);
    const std::size_t place = places_.try_emplace(key.bits(), by_place_.size()).first->second;
    by_place_.resize(std::max(by_place_.size(), place + 1));
    by_place_[place].push_back(static_cast<std::uint32_t>(stands_.size()));
    stands_.push_back({{walker.solo, stepper_->mark(walker)}, false});
  }

  SearchStepper* stepper_;
  const Course* course_;
  Flights* flights_;
  SurfaceId surface_;
  std::int64_t ticks_;
  Random random_{default_seed, Random::Stream::player};
  // By place and speed, so that a rare one is tried as often as a common one.
  std::vector<std::vector<std::uint32_t>> by_place_{{0}};
  std::unordered_map<std::uint64_t, std::size_t> places_;
};

}  // namespace

std::unique_ptr<Explorer> random_rollouts(SearchStepper& stepper, Flights& flights,
                                          SurfaceId surface, const Walker& first,
                                          std::int64_t ticks) {
  return std::make_unique<RandomRollouts>(stepper, flights, surface, first, ticks);
}

}  // namespace jumplab
