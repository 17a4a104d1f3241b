#include "physics/geometry/box_index.h"

#include <gtest/gtest.h>

#include "support/dice.h"

namespace jumplab {
namespace {

TEST(BoxIndex, FindsExactlyTheBoxesThatMeetAnArea) {
  Dice dice(1);
  const auto any_box = [&] {
    const double reach = dice.chance(0.1) ? 5e6 : 50;
    return Box::around({dice.between(-1000, 1000), dice.between(-1000, 1000)},
                       {dice.between(0, reach), dice.between(0, 50)});
  };
  for (const int count : {0, 1, 2, 3, 1000}) {
    std::vector<Box> boxes(static_cast<std::size_t>(count));
    std::ranges::generate(boxes, any_box);
    const BoxIndex index(boxes);
    for (int query = 0; query < 100; ++query) {
      const Box area = any_box();
      std::vector<int> visits(boxes.size());
      index.for_each_meeting(area, [&](std::uint32_t found, const Box&) { ++visits[found]; });
      for (std::size_t box = 0; box < boxes.size(); ++box) {
        ASSERT_EQ(visits[box], boxes[box].meets(area) ? 1 : 0);
      }
    }
  }
}

}  // namespace
}  // namespace jumplab
