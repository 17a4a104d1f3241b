#include "session/editor/tools.h"

#include <gmock/gmock.h>

#include <random>

namespace jumplab {
namespace {

TEST(AStroke, MakesOneBoxOfABlockAndLeavesNoGapInAQuickDrag) {
  Stroke stroke({.size = {320, 320}, .tile = 16}, {20, 20});
  for (const Vec2 point : {Vec2{100, 20}, {100, 36}, {20, 36}}) stroke.extend_to(point);
  EXPECT_THAT(stroke.boxes(), testing::ElementsAre(Rect{16, 16, 96, 32}));
}

TEST(TheBrushAndTheEraser, LeaveEachTileAsAPlainGridWouldAndNoSolidOverAnother) {
  constexpr int side = 12;
  Level level{.size = {16 * side, 16 * side}, .tile = 16, .solids = {{0, 160, 192, 32}}};
  const auto solids_at = [&](int row, int column) {
    const Vec2 point{16.0 * column + 8, 16.0 * row + 8};
    return std::ranges::count_if(level.solids,
                                 [&](const Rect& rect) { return rect.box().contains(point); });
  };
  std::set<std::pair<int, int>> solid;
  for (int tile = 10 * side; tile < side * side; ++tile) solid.emplace(tile / side, tile % side);

  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same on each run.
  for (int turn = 0; turn < 200; ++turn) {
    const bool paints = random() % 2 == 0;
    std::pair at{static_cast<int>(random() % side), static_cast<int>(random() % side)};
    Stroke stroke(level, {16.0 * at.second + 8, 16.0 * at.first + 8});
    for (int step = 0; step < 10; ++step) {
      stroke.extend_to({16.0 * at.second + 8, 16.0 * at.first + 8});
      paints ? void(solid.insert(at)) : void(solid.erase(at));
      int& part = random() % 2 == 0 ? at.first : at.second;
      part = std::clamp(part + (random() % 2 == 0 ? 1 : -1), 0, side - 1);
    }
    (paints ? paint_tiles : erase_tiles)(stroke, level);

    for (int tile = 0; tile < side * side; ++tile) {
      ASSERT_EQ(solids_at(tile / side, tile % side), solid.count({tile / side, tile % side}))
          << turn;
    }
  }
}

}  // namespace
}  // namespace jumplab
