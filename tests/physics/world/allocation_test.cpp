#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "physics/world/solo.h"
#include "support/restless_player.h"
#include "support/rig.h"

#ifndef JUMPLAB_SANITIZED  // A sanitizer has a `new` of its own.

namespace {
thread_local long allocations = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace jumplab {
namespace {

TEST(ThePlayersTick, NeverAllocates) {
  for (const char* name : {"gym", "dungeon", "summit", "pits"}) {
    const long at_first = allocations;
    Simulation simulation = Rig(built_in_level(name), preset("all-moves")).simulation();
    ASSERT_GT(allocations, at_first);
    Solo solo = Solo::from(simulation, simulation.stage());
    RestlessPlayer player;
    const long before = allocations;
    for (int tick = 0; tick < 20'000; ++tick) solo.step(player.next(), simulation.stage());
    EXPECT_EQ(allocations, before) << name;
  }
}

}  // namespace
}  // namespace jumplab

#endif
