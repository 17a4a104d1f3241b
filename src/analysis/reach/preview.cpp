#include "analysis/reach/preview.h"

#include <algorithm>

#include "analysis/reach/survey.h"

namespace jumplab {

Task<std::optional<ReachPreview>> preview_reach(const Reach& earlier, Tuning tuning, Box view,
                                                std::function<bool()> cancelled) {
  const auto course =
      std::make_shared<const Course>(earlier.course->stage.terrain, tuning, earlier.from);
  if (!std::ranges::equal(course->surfaces.all(), earlier.surfaces(), {}, &Surface::box,
                          &Surface::box)) {
    co_return std::nullopt;
  }

  ReachPreview preview{earlier};
  std::vector<Jump> jumps;
  for (SurfaceId id = 0; id < earlier.surfaces().size(); ++id) {
    const std::optional<Solo>& resting = earlier.resting_places[id];
    if (!resting || !course->feet_on(id).meets(view)) continue;

    Surveyor surveyor(*course, {.surface = id,
                                .solo = *resting,
                                .ticks_to_look = most_ticks_a_survey,
                                .effort = Effort::bounded});
    while (surveyor.advance()) {
      co_await Pause();
      if (cancelled()) co_return std::nullopt;
    }
    for (Jump& jump : surveyor.take_result().jumps) jumps.push_back(std::move(jump));
    preview.fresh.insert(id);
  }

  Reach& reach = preview.reach;
  reach.course = course;
  std::erase_if(reach.jumps, [&](const Jump& jump) { return preview.fresh.contains(jump.from); });
  std::ranges::move(jumps, std::back_inserter(reach.jumps));
  reach.route = most_forgiving_route(reach.jumps);
  co_return preview;
}

}  // namespace jumplab
