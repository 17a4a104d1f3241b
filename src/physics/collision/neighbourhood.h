#pragma once

#include <span>

#include "physics/base/fixed_list.h"
#include "physics/collision/obstacle.h"
#include "physics/level/terrain.h"

namespace jumplab {

// What lies in a small area during one tick. It is looked up once, and then answers the tick's many
// questions about that area.
class Neighbourhood {
 public:
  Neighbourhood(const Terrain& terrain, const Box& area, double start_time, double end_time);

  // For an area that is known to be empty, or to hold only what is then added.
  explicit Neighbourhood(const Box& area) : area_(area) {}
  void add(const Obstacle& box) {
    kinds_ |= bit(box.id().is_one_way() ? ThingKind::one_way : ThingKind::solid);
    fixed_.add(box);
  }
  // To an area that is known to hold the same.
  void move_to(const Box& area) { area_ = area; }

  // Whether it knows all that meets `box`.
  [[gnu::always_inline]] bool covers(const Box& box) const {
    return std::max(std::max(area_.left - box.left, box.right - area_.right),
                    std::max(area_.top - box.top, box.bottom - area_.bottom)) <= 0;
  }
  bool has(ThingKind kind) const { return (kinds_ & bit(kind)) != 0; }

  struct NearMover {
    std::uint32_t index = 0;
    Box at_start;
    Box at_end;
  };

  std::span<const Obstacle> fixed() const { return fixed_.all(); }
  std::span<const NearMover> movers() const { return movers_.all(); }

 private:
  static_assert(values_of<ThingKind>.size() <= 32);
  static constexpr std::uint32_t bit(ThingKind kind) { return 1U << static_cast<unsigned>(kind); }
  static constexpr std::size_t capacity = 8;

  Box area_;
  std::uint32_t kinds_ = 0;
  FixedList<Obstacle, capacity> fixed_;
  FixedList<NearMover, capacity> movers_;
};

}  // namespace jumplab
