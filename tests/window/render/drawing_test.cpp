#include <gtest/gtest.h>
#include <imgui.h>

#include "support/app_driver.h"

namespace jumplab {
namespace {

// A shrinking ball can end on such a radius.
TEST(Drawing, SurvivesCurvesOfAlmostNoRadius) {
  const AppDriver driver({.level = "classic"});
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const int before = list.VtxBuffer.size();
  list.AddCircleFilled({9, 9}, 1e-9F, IM_COL32_WHITE);
  list.AddCircle({9, 9}, 0.5F + 1e-7F, IM_COL32_WHITE);
  list.AddRectFilled({0, 0}, {9, 9}, IM_COL32_WHITE, 1e-9F);
  EXPECT_GT(list.VtxBuffer.size(), before);
}

}  // namespace
}  // namespace jumplab
