#pragma once

#include <string>

#include "analysis/reach/changes.h"

namespace jumplab {

// What follows "Goal: ", with all that it rests on.
std::string verdict_text(const Reach& reach);

// As in "solid at 330, 214".
std::string surface_name(SurfaceId id, const Reach& reach);
// As in "7 ticks", "about 31 ticks" or "no press".
std::string window_text(const Jump& jump, const Course& course);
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
