#include "window/ui/timeline/plots.h"

#include <fmt/format.h>

#include "window/ui/widgets/basics.h"

namespace jumplab {
namespace {

struct Series {
  std::string_view name;
  double (*of)(const Sample&);
  Colour colour;
  bool grows_downward = false;  // As in the level, so that a jump looks like one.
  bool is_in_pixels = true;
};

const std::array<Series, plot_count> plotted{{
    {"x", [](const Sample& sample) { return sample.position.x; }, palette::trail},
    {"y", [](const Sample& sample) { return sample.position.y; }, palette::trail, true},
    {"vx", [](const Sample& sample) { return sample.velocity.x; }, palette::velocity},
    {"vy", [](const Sample& sample) { return sample.velocity.y; }, palette::velocity, true},
    {"pit", [](const Sample& sample) -> double { return sample.pit_strength; }, palette::pull,
     false, false},
}};

void paint_series(const Series& series, const History& history, const TimeAxis& axis,
                  const Box& lane) {
  const TickNumber last = std::min(axis.last_tick(), history.last_tick());
  const auto stride = std::max<TickNumber>(std::llround(axis.span / (2 * lane.width())), 1);
  const TickNumber first =
      (axis.first_tick() + stride - 1) / stride * stride;  // So that scrolling does not shimmer.
  if (first > last) return;

  Range range{series.of(history.sample(first)), series.of(history.sample(first))};
  for (TickNumber tick = first; tick <= last; tick += stride) {
    const double value = series.of(history.sample(tick));
    range = {std::min(range.min, value), std::max(range.max, value)};
  }
  const auto height_of = [&](double value) {
    const double share =
        range.max - range.min > skin ? (value - range.min) / (range.max - range.min) : 0.5;
    return blend(lane.top, lane.bottom, series.grows_downward ? share : 1 - share);
  };

  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (range.min < 0 && range.max > 0) {
    paint_box({lane.left, height_of(0), lane.right, height_of(0) + 1}, palette::solid);
  }
  const auto stroke = [&] { list.PathStroke(im(series.colour), ImDrawFlags_None, px(1.25)); };
  for (TickNumber tick = first; tick <= last; tick += stride) {
    if (history.sample(tick).teleported) stroke();
    list.PathLineTo(im(Vec2{axis.place(tick), height_of(series.of(history.sample(tick)))}));
  }
  stroke();
}

}  // namespace

void paint_plots(const History& history, const TimeAxis& axis, const Box& area, TickNumber cursor,
                 bool looping, double shown_pixels) {
  const double height = area.height() / plot_count;
  double top = area.top;
  for (const Series& series : plotted) {
    const Box lane{axis.left, top + px(1), axis.right, top + height - px(1)};
    paint_box(lane, palette::background);
    paint_text(series.name, {area.left, lane.centre().y}, anchor::left, series.colour);
    const double value =
        series.of(history.sample(cursor)) * (series.is_in_pixels ? shown_pixels : 1);
    if (!looping) {
      paint_text(fmt::format("{:.5g}", std::round(value * 100) / 100 + 0.0),
                 {axis.left - px(8), lane.centre().y}, anchor::right, palette::text);
    }
    paint_series(series, history, axis,
                 {lane.left, lane.top + px(2), lane.right, lane.bottom - px(2)});
    top += height;
  }
  if (looping) {
    paint_text("As played, not as looped", {axis.left + px(6), area.top}, {}, palette::changed);
  }
}

}  // namespace jumplab
