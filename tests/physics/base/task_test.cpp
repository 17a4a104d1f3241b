#include "physics/base/task.h"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>

namespace jumplab {
namespace {

Task<int> count_in_slices(int to, std::shared_ptr<int> count) {
  if (to < 0) throw std::runtime_error("below nought");
  for (int step = 0; step < to; ++step) {
    ++*count;
    co_await Pause();
  }
  co_return to;
}

Task<int> count_twice(int to, std::shared_ptr<int> count) {
  const int first = co_await count_in_slices(to, count);
  const int second = co_await count_in_slices(to, count);
  co_return first + second;
}

TEST(ATask, PausesWhereTheTasksThatItAwaitsDo) {
  const auto count = std::make_shared<int>();
  Task<int> task = count_twice(3, count);
  for (int before = 0; task.advance(); before = *count) EXPECT_LE(*count - before, 1);

  EXPECT_EQ(*count, 6);
  EXPECT_EQ(task.finish(), 6);
}

TEST(ATask, ThrowsWhatATaskInsideItThrew) {
  EXPECT_THROW(count_twice(-1, nullptr).finish(), std::runtime_error);
}

TEST(ATask, ThatIsDroppedHalfWayLetsGoOfAllThatItHeld) {
  const auto count = std::make_shared<int>();
  {
    Task<int> task = count_twice(3, count);
    while (*count < 2) task.advance();
  }
  EXPECT_EQ(count.use_count(), 1);
}

}  // namespace
}  // namespace jumplab
