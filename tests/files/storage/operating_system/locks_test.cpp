#include <gtest/gtest.h>

#include "files/storage/operating_system.h"
#include "support/paths.h"

namespace jumplab {
namespace {

TEST(ALockedFile, HasOneOwnerUntilItIsClosed) {
  const TempFolder folder;
  const int first = open_locked(folder / "a.lock").value();
  EXPECT_FALSE(open_locked(folder / "a.lock"));
  remove_lock(folder / "a.lock", first);
  remove_lock(folder / "a.lock", open_locked(folder / "a.lock").value());
}

TEST(ALockedFile, CannotBeMadeInAMissingFolder) {
  const TempFolder folder;
  EXPECT_FALSE(open_locked(folder / "no/a.lock"));
}

}  // namespace
}  // namespace jumplab
