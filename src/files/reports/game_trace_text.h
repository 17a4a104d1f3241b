#pragma once

#include <string>

#include "analysis/calibration/trace_fit.h"
#include "files/text/input_error.h"

namespace jumplab {

// It needs the columns x and y, and a row for each tick from the first.
GameTrace read_game_trace(std::string text, const std::string& source);

// Throws if `fit_to_trace` could make nothing of the two.
void check_fittable(const Tape& tape, const GameTrace& trace);

// One sentence on the error that is left.
std::string fit_error_text(const TraceFit& fit);

// Which values the trace did not show at all, and which only within a range.
void warn_of_loose_values(const TraceFit& fit);

}  // namespace jumplab
