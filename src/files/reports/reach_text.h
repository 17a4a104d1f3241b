#pragma once

#include <string>
#include <string_view>

#include "analysis/reach/changes.h"
#include "analysis/reach/plan.h"

namespace jumplab {

// As a designer would say it: "7.5 tiles across, 2 up, with a dash". Across is the gap between two
// fixed platforms, and else from the take-off to the landing.
std::string jump_name(const Jump& jump, const SearchSpace& space,
                      std::string_view goal = "the goal");

// What follows "Goal: ", with all that it rests on.
std::string verdict_text(const Reach& reach);

// As in "solid at 330, 214".
std::string surface_name(SurfaceId id, const Reach& reach);
// As in "7 ticks", "about 31 ticks" or "no press".
std::string window_text(const Jump& jump, const SearchSpace& space);
// As in "Against B: 2 jumps broke, 1 opened, the goal is no longer found".
std::string changes_text(const ReachChanges& changes, std::string_view against);

// Empty if there are none.
std::string walled_off_text(const Reach& reach);
std::string respawn_text(const UnsafeRespawn& respawn);
// Empty unless it stopped early.
std::string why_stopped(const Reach& reach);

std::string reach_report(const Reach& reach);
std::string reach_json(const Reach& reach);

}  // namespace jumplab
