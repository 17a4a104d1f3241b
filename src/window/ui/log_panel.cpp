#include "window/ui/panels.h"
#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

// Two rows of text high, which the longest explanation needs. Equal heights let a log of any
// length be scrolled at the cost of what is in view.
float line_height() {
  return 2 * ImGui::GetFontSize() + px(4);
}

void draw_log_line(UiContext& ui, const LogEntry& entry) {
  const Run& run = ui.bench.run();
  const bool here = run.shown().tick() == entry.seek_tick();
  if (ImGui::Selectable("##line", here && run.paused(), 0, {0, line_height()})) {
    ui.run.seek(entry.seek_tick());
  }
  ui.landmarks.mark(entry.text, "line");

  const Box box = last_item_box();
  const bool to_come = entry.seek_tick() > run.shown().tick();
  paint_mark(entry.kind, {box.left + px(12), box.centre().y});
  paint_text(std::to_string(entry.tick), {box.right - px(6), box.centre().y}, anchor::right,
             palette::text_dim);

  const auto width = static_cast<float>(box.width() - px(84));
  const float height = ImGui::CalcTextSize(entry.text.c_str(), nullptr, false, width).y;
  ImGui::GetWindowDrawList()->AddText(
      ImGui::GetFont(), ImGui::GetFontSize(),
      im(Vec2{box.left + px(26), std::round(box.centre().y - height / 2)}),
      im(to_come ? palette::text_dim : palette::text), entry.text.c_str(), nullptr, width);
}

}  // namespace

void LogPanel::draw(UiContext& ui) {
  ImGui::Checkbox("Only refused and saved presses", &reasons_only_);
  ui.landmarks.mark("Only reasons");

  const std::vector<LogEntry>& entries = ui.bench.run().history().log().entries();
  lines_.clear();
  for (const LogEntry& entry : entries) {
    if (!reasons_only_ || entry.explains_a_press()) lines_.push_back(&entry);
  }
  std::reverse(lines_.begin(), lines_.end());
  if (lines_.empty()) {
    return paragraph("Nothing yet. Try a jump just too late off a ledge.", palette::text_dim);
  }

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), 0});
  for_each_visible_row(lines_.size(), line_height(), [&](std::size_t row) {
    // Counted from the oldest, so that a line stays the same one while new ones arrive.
    const IdScope id(std::to_string(lines_.size() - row));
    draw_log_line(ui, *lines_[row]);
  });
  ImGui::PopStyleVar();
}

void paint_mark(MarkKind kind, Vec2 centre) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float size = px(4);
  const auto at = [&](double x, double y) { return im(centre + Vec2{x, y} * size); };
  const auto stroke = [&](std::array<ImVec2, 2> ends) {
    list.AddPolyline(ends.data(), 2, im(palette::error), ImDrawFlags_None, px(2));
  };
  switch (kind) {
    case MarkKind::jump:
      return list.AddTriangleFilled(at(0, -1), at(1, 1), at(-1, 1), im(palette::accent));
    case MarkKind::landing:
      return list.AddRectFilled(at(-0.9, 0.4), at(0.9, 1), im(palette::text_soft));
    case MarkKind::fall:
      return list.AddTriangleFilled(at(-1.2, -1), at(1.2, -1), at(0, 1.3), im(palette::pull));
    case MarkKind::assist:
      return list.AddCircle(im(centre), size, im(palette::checkpoint), 0, px(1.5));
    case MarkKind::change:
      return list.AddQuadFilled(at(0, -1.2), at(1.2, 0), at(0, 1.2), at(-1.2, 0),
                                im(palette::changed));
    case MarkKind::other: return list.AddCircleFilled(im(centre), size / 2, im(palette::text_dim));
    case MarkKind::refusal: stroke({at(-1, -1), at(1, 1)}); stroke({at(-1, 1), at(1, -1)});
  }
}

}  // namespace jumplab
