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
  return jump.from != the_start && !jump.is_walk();
}

}  // namespace

void ReachView::update(const ReachSearch& search, bool shown, const Box& view, double seconds) {
  view_ = view;
  stale_ = search.worker().busy();
  shown_ = shown;
  baseline_name_ = search.baseline_name();
  seconds_lit_ = lit_ ? seconds_lit_ + seconds : 0;
  lit_.reset();
  const std::shared_ptr<const ReachAnswer> before =
      std::exchange(answer_, shown ? search.answer() : nullptr);
  if (answer_ != before) {
    choose_changes();
    // A better answer to the same question does not interrupt the ghost.
    if (!answer_ || !before || answer_->query != before->query) demo_.reset();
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
    for (const Box& patch : patches_of(surface, *found.space, level_time)) {
      // In side view, from a little above a top to well into it.
      const Box near = found.space->stage.view() == View::side
                           ? patch.swept({0, 2 * reach}).swept({0, -reach / 2})
                           : patch;
      if (near.contains(point) && (found.space->stage.view() == View::side || !lit_)) {
        pointed_ = id;
      }
    }
  }
}

bool ReachView::watch_lit() {
  if (lit_) demo_.emplace(lit_->space, *lit_->jump);
  return lit_.has_value();
}

bool ReachView::dwell_on(const ShownJump& jump) {
  constexpr double moment = 0.3;  // Seconds, so that a pointer on its way past moves nothing.
  lit_ = jump;
  if (std::exchange(dwelt_on_, jump.jump) != jump.jump) seconds_lit_ = 0;
  return seconds_lit_ >= moment && !(demo_ && demo_->shows(*jump.jump)) && watch_lit();
}

void ReachView::show_stunts(bool shown) {
  shows_stunts_ = shown;
  choose_changes();
}

void ReachView::choose_changes() {
  lit_.reset();
  changes_ = answer_ ? answer_->changes : std::nullopt;
  if (changes_ && !shows_stunts_) changes_ = changes_->without_stunts();
}

std::string ReachView::changes_line() const {
  if (!changes_) return "";
  return changes_text(*changes_, baseline_name_) + (answer_->fresh ? " (in view, so far)"
                                                    : stale_       ? " (out of date)"
                                                                   : "");
}

ShownJump ReachView::to_show(const Jump& jump, ShownJump::Why why, const Reach& found_in) const {
  const bool is_fresh =
      answer_->fresh && (why == ShownJump::Why::broke || answer_->fresh->contains(jump.from));
  return {.jump = &jump, .why = why, .space = found_in.space, .is_stale = stale_ && !is_fresh};
}

std::vector<ShownJump> ReachView::route() const {
  const Reach& reach = *answer_->reach;
  const Jump* const tightest = reach.tightest();
  std::vector<ShownJump> jumps;
  for (const std::size_t index : reach.route) {
    const Jump& jump = reach.jumps[index];
    if (is_worth_an_arc(jump)) {
      jumps.push_back(to_show(
          jump, &jump == tightest ? ShownJump::Why::tightest : ShownJump::Why::route, reach));
    }
  }
  return jumps;
}

std::vector<ShownJump> ReachView::changed() const {
  std::vector<ShownJump> jumps;
  if (!changes_) return jumps;
  for (const Jump& jump : changes_->broke) {
    jumps.push_back(to_show(jump, ShownJump::Why::broke, *answer_->baseline));
  }
  for (const Jump& jump : changes_->opened) {
    jumps.push_back(to_show(jump, ShownJump::Why::opened, *answer_->reach));
  }
  for (const ReachChanges::Tighter& tighter : changes_->tighter) {
    jumps.push_back(to_show(tighter.jump, ShownJump::Why::tighter, *answer_->reach));
    jumps.back().window_before = tighter.window_before;
  }
  std::ranges::stable_sort(jumps, {}, [](const ShownJump& one) {
    // Long falls come and go with every change, and matter least.
    return std::tuple(one.jump->presses() == 0, one.jump->presses(), one.jump->path.size());
  });
  return jumps;
}

std::vector<ShownJump> ReachView::from_pointed() const {
  std::vector<ShownJump> jumps;
  for (const Jump& jump : answer_->reach->jumps) {
    if (jump.from == pointed_ && is_worth_an_arc(jump) && (shows_stunts_ || !jump.is_stunt())) {
      jumps.push_back(to_show(jump, ShownJump::Why::pointed, *answer_->reach));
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
    if (stale_) line = "Out of date; searching again…";
    if (changes_) line = changes_line();
  }

  Canvas screen = canvas.in_points();
  if (line.empty()) return;
  const double room = screen.visible().width() - 200;
  const bool may_be_too_long = 8.0 * static_cast<double>(line.size()) > room;
  screen.tag(line, {48, hud_strip_height + 28}, {},
             {Font::bold, 13,
              stale_ && !(answer_ && answer_->fresh) ? palette::text_dim : palette::changed,
              palette::plate, may_be_too_long ? room : 0});
}

// The rest of many changes are in the list, and show when pointed at there.
std::vector<ShownJump> ReachView::drawn() const {
  constexpr std::size_t most_changes = 8;
  std::vector<ShownJump> jumps = changed();
  std::erase_if(jumps, [&](const ShownJump& one) {
    return !view_.contains(one.jump->path[one.jump->path.size() / 2]);
  });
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

void FaultView::update(const RoomList& list, bool shown, const Tuning& tuning, double seconds) {
  const std::optional<RoomList::Location> location = shown ? list.shown() : std::nullopt;
  if (!location || !list.rooms()[location->room].is_broken()) return choose(location_.room, 0);
  if (location->room != location_.room) choose(location->room, 0);
  location_ = *location;
  const JudgedRoom& judged = list.rooms()[location_.room];
  if (std::exchange(verdict_, judged.verdict) != judged.verdict) {
    if (fault_ >= verdict_->faults.size()) fault_ = 0;
    look_.emplace(verdict_->faults[fault_], judged.room->placed(), tuning);
  }
  if (look_) look_->advance(seconds);
}

void FaultView::choose(std::size_t room, std::size_t fault) {
  location_.room = room;
  fault_ = fault;
  verdict_.reset();
  look_.reset();
}

void FaultView::draw(Canvas& canvas) const {
  if (!look_) return;
  Canvas in_room = canvas.from(location_.corner);
  look_->draw(in_room);
}

}  // namespace jumplab
