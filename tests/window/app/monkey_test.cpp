#include "support/monkey.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace jumplab {
namespace {

int number_from(const char* variable, int otherwise) {
  const char* const text = std::getenv(variable);
  return text == nullptr ? otherwise : std::stoi(text);
}

TEST(AMonkey, FindsNoFault) {
  const int actions = number_from("JUMPLAB_MONKEY_ACTIONS", 2000);
  const TempFolder scratch;
  const Path before = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  setenv("HOME", scratch.path().c_str(), 1);

  Monkey monkey(number_from("JUMPLAB_MONKEY_SEED", 1));
  for (int action = 1; action <= actions; ++action) {
    ASSERT_NO_THROW(monkey.act()) << "in action " << action;
    if (action % 5000 == 0) std::cerr << action << " actions\n";
  }
  EXPECT_GT(monkey.controls_used().size(), 100);
  std::filesystem::current_path(before);
}

}  // namespace
}  // namespace jumplab
