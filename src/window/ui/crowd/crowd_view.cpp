#include "window/ui/crowd/crowd_view.h"

#include <algorithm>

#include "window/scene/crowd_look.h"

namespace jumplab {

void CrowdView::update(const CrowdWatch& watch, const RoomList& rooms, bool shown, const Box& view,
                       double seconds) {
  const CrowdAnswer::OfRoom* const room = shown ? watch.of_shown_room() : nullptr;
  watch_ = shown ? &watch : nullptr;
  result_ = room != nullptr ? room->now : nullptr;
  if (room == nullptr) return;
  const RoomList::Location location = rooms.shown_in_play().value();
  is_stale_ = room->is_stale;
  corner_ = location.corner - rooms.in_play().rooms[location.room]->placed().position;
  if (!has_ghosts()) return;
  ticks_ += seconds / (*result_)->tick_seconds;
  skip_to_a_crowd(view.moved(corner_ * -1));
}

// In a long room the ghosts would be out of sight for most of the time.
void CrowdView::skip_to_a_crowd(const Box& view) {
  constexpr std::size_t stride = 10;
  const std::vector<RecordedRun>& runs = result_->value().recorded;
  const auto is_crowded = [&](std::size_t tick) {
    return std::ranges::count_if(runs, [&](const RecordedRun& run) {
             return tick < run.trail.size() && view.contains(run.trail[tick].position);
           }) > std::ssize(runs) / 8;
  };
  const std::size_t longest = std::ranges::max_element(runs, {}, [](const RecordedRun& run) {
                                return run.trail.size();
                              })->trail.size();
  const auto now = static_cast<std::size_t>(ticks_);
  if (is_crowded(now)) return;
  for (std::size_t ahead = 0; ahead < longest; ahead += stride) {
    const std::size_t tick =
        now + ahead < longest ? now + ahead : (now + ahead) % longest / stride * stride;
    if (is_crowded(tick)) return void(ticks_ = static_cast<double>(tick));
  }
  if (now >= longest) ticks_ = 0;
}

void CrowdView::draw(Canvas& canvas, const Stage& stage) const {
  if (result_ && *result_) {
    const Difficulty& found = **result_;
    Canvas in_layout = canvas.from(corner_);
    draw_heat_map(in_layout, found, stage.level().tile, is_stale_ ? 0.5 : 1);
    draw_ghosts(in_layout, found, tick(), stage.upright_body);
    if (has_ghosts()) {
      draw_ghosts_of_movers(canvas, stage, found.start_time + tick() * found.tick_seconds);
    }
    if (!is_stale_) draw_trouble_spots(in_layout, found, stage.level().tile);
  }
  if (watch_ == nullptr) return;
  if (const RealDeaths::InLevel* const real = watch_->real_deaths.in(stage.level())) {
    draw_real_deaths(canvas, real->places);
  }
}

}  // namespace jumplab
