#include "window/ui/reach/reach_view.h"

#include <tuple>

#include "files/reports/reach_text.h"
#include "window/scene/hud.h"

namespace jumplab {
namespace {

double distance_to_path(Vec2 point, const std::vector<Vec2>& path) {
  double nearest = length(path.front() - point);
  for (std::size_t index = 1; index < path.size(); ++index) {
    const Vec2 stretch = path[index] - path[index - 1];
    const double share = std::clamp(
        dot(point - path[index - 1], stretch) / std::max(dot(stretch, stretch), skin), 0.0, 1.0);
    nearest = std::min(nearest, length(path[index - 1] + stretch * share - point));
  }
  return nearest;
}

bool is_worth_an_arc(const Jump& jump) {
  return jump.from != the_start && !jump.is_walk;
}

}  // namespace

void ReachView::update(const ReachSearch& search, bool shown, double seconds) {
  stale_ = search.worker().busy();
  shown_ = shown;
  lit_.reset();
  const std::shared_ptr<const ReachAnswer> before =
      std::exchange(answer_, shown ? search.answer() : nullptr);
  if (answer_ != before) {
    demo_.reset();
    if (!answer_ || !before ||
        answer_->reach->surfaces().size() != before->reach->surfaces().size()) {
      pointed_.reset();
    }
  }
  if (demo_) demo_->advance(seconds);
}

void ReachView::point_at(Vec2 point, double reach, double level_time) {
  if (!answer_) return;
  double nearest = reach * 0.8;
  for (const ShownJump& shown : drawn()) {
    const double distance = distance_to_path(point, shown.jump->path);
    if (distance < nearest) std::tie(lit_, nearest) = std::pair(shown, distance);
  }
  const Reach& found = *answer_->reach;
  for (SurfaceId id = 0; id < found.surfaces().size(); ++id) {
    const Surface& surface = found.surfaces()[id];
    if (surface.kind != Surface::Kind::mover && !surface.box.grown(reach).contains(point)) continue;
    for (const Box& patch : patches_of(surface, *found.course, level_time)) {
      // In side view, from a little above a top to well into it.
      const Box near = found.course->stage.view() == View::side
                           ? patch.swept({0, 2 * reach}).swept({0, -reach / 2})
                           : patch;
      if (near.contains(point) && (found.course->stage.view() == View::side || !lit_)) {
        pointed_ = id;
      }
    }
  }
}

bool ReachView::watch_lit() {
  if (lit_) demo_.emplace(lit_->course, *lit_->jump);
  return lit_.has_value();
}

std::vector<ShownJump> ReachView::route() const {
  const Reach& reach = *answer_->reach;
  const Jump* const tightest = reach.tightest();
  std::vector<ShownJump> jumps;
  for (const std::size_t index : reach.route) {
    const Jump& jump = reach.jumps[index];
    if (is_worth_an_arc(jump)) {
      jumps.push_back({&jump, &jump == tightest ? ShownJump::Why::tightest : ShownJump::Why::route,
                       reach.course});
    }
  }
  return jumps;
}

std::vector<ShownJump> ReachView::changed() const {
  std::vector<ShownJump> jumps;
  if (!answer_->changes) return jumps;
  for (const Jump& jump : answer_->changes->broke) {
    jumps.push_back({&jump, ShownJump::Why::broke, answer_->baseline->course});
  }
  for (const Jump& jump : answer_->changes->opened) {
    jumps.push_back({&jump, ShownJump::Why::opened, answer_->reach->course});
  }
  for (const ReachChanges::Tighter& tighter : answer_->changes->tighter) {
    jumps.push_back(
        {&tighter.jump, ShownJump::Why::tighter, answer_->reach->course, tighter.window_before});
  }
  std::ranges::stable_sort(jumps, {}, [](const ShownJump& shown) { return shown.jump->presses; });
  return jumps;
}

std::vector<ShownJump> ReachView::from_pointed() const {
  std::vector<ShownJump> jumps;
  for (const Jump& jump : answer_->reach->jumps) {
    if (jump.from == pointed_ && is_worth_an_arc(jump)) {
      jumps.push_back({&jump, ShownJump::Why::pointed, answer_->reach->course});
    }
  }
  return jumps;
}

void ReachView::draw(Canvas& canvas, double level_time) const {
  if (!shown_) return;
  std::string line = stale_ ? "Searching…" : "";
  if (answer_) {
    draw_reach(canvas, *answer_->reach, drawn(), lit_ ? lit_->jump : nullptr, stale_, level_time);
    if (demo_) demo_->draw(canvas);
    if (answer_->changes) line = changes_text(*answer_->changes) + (stale_ ? " (out of date)" : "");
    if (!answer_->changes && stale_) line = "Out of date; searching again…";
  }
  Canvas screen = canvas.in_points();
  if (line.empty()) return;
  const double room = screen.visible().width() - 160;
  const bool may_be_too_long = 8.0 * static_cast<double>(line.size()) > room;
  screen.text(line, {10, hud_strip_height + 8}, {},
              {Font::bold, 13, stale_ ? palette::text_dim : palette::changed, palette::plate,
               may_be_too_long ? room : 0});
}

// The rest of many changes are in the list, and show when pointed at there.
std::vector<ShownJump> ReachView::drawn() const {
  constexpr std::size_t most_changes = 8;
  std::vector<ShownJump> jumps = changed();
  jumps.resize(std::min(jumps.size(), most_changes));
  const auto add = [&](const ShownJump& more) {
    if (std::ranges::none_of(
            jumps, [&](const ShownJump& known) { return known.jump->path == more.jump->path; })) {
      jumps.push_back(more);
    }
  };
  std::ranges::for_each(route(), add);
  std::ranges::for_each(from_pointed(), add);
  if (lit_) add(*lit_);
  return jumps;
}

}  // namespace jumplab
