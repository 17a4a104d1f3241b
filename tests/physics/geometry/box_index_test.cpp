#include "physics/geometry/box_index.h"

#include <gtest/gtest.h>

#include <sstream>

#include "support/for_all.h"
#include "support/printers.h"

namespace jumplab {
namespace {

Box any_box() {
  const double reach = draw::chance(0.1) ? 5e6 : 50;
  const Vec2 centre{draw::between(-1000, 1000), draw::between(-1000, 1000)};
  return Box::around(centre, {draw::between(0, reach), draw::between(0, 50)});
}

std::vector<Box> any_boxes(int most) {
  return draw::list(most, any_box);
}

std::string box_lines(const std::vector<Box>& boxes) {
  std::ostringstream lines;
  for (const Box& box : boxes) lines << box.top_left() << " to " << box.bottom_right() << '\n';
  return lines.str();
}

TEST(BoxIndex, FindsExactlyTheBoxesThatMeetAnArea) {
  int met = 0;
  for (const int most : {3, 2000}) {
    for_all(most == 3 ? 40 : 4, [&] {
      const std::vector<Box> areas = draw::shown("areas", box_lines, any_boxes, 100);
      const std::vector<Box> boxes = draw::shown("boxes", box_lines, any_boxes, most);
      for (const double small_side : {0, 100}) {
        const BoxIndex index(boxes, small_side);
        for (const Box& area : areas) {
          std::vector<int> visits(boxes.size());
          index.for_each_meeting(area, [&](std::uint32_t found, const Box&) { ++visits[found]; });
          for (std::size_t box = 0; box < boxes.size(); ++box) {
            ASSERT_EQ(visits[box], boxes[box].meets(area) ? 1 : 0) << small_side;
            met += visits[box];
          }
        }
      }
    });
  }
  EXPECT_GT(met, 100);
}

}  // namespace
}  // namespace jumplab
