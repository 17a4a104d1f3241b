#pragma once

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include "support/draw.h"

namespace jumplab {

// Runs `property`, which draws values and asserts as any test does, on so many cases. They are the
// same in every run, unless RC_PARAMS names another seed. Each `variation` has cases of its own.
inline void for_all(int cases, const std::function<void()>& property, int variation = 0) {
  const draw::Failure failure = draw::find_failure(cases, variation, [&]() -> draw::Failure {
    testing::TestPartResultArray failures;
    const testing::ScopedFakeTestPartResultReporter catcher(&failures);
    property();
    if (failures.size() == 0) return std::nullopt;
    return testing::PrintToString(failures.GetTestPartResult(0));
  });
  if (failure) ADD_FAILURE() << *failure;
}

// Prints a list that was drawn, an item a line.
template <typename Item>
std::string item_lines(const std::vector<Item>& items) {
  std::string lines;
  for (const Item& item : items) lines += testing::PrintToString(item) + '\n';
  return lines;
}

}  // namespace jumplab
