#pragma once

#include <string>

#include "analysis/trace/tape_player.h"
#include "analysis/trace/trace.h"

// Traces as CSV. Each function appends whole lines.
namespace jumplab {

void append_player_header(std::string& csv);
void append_player_row(std::string& csv, const TraceRow& row);

void append_ball_header(std::string& csv);
void append_ball_rows(std::string& csv, const World& world);

// Names, parted by spaces.
std::string events_text(Events events);

std::string unmet_text(const UnmetExpectation& unmet, const std::string& tape_name);

}  // namespace jumplab
