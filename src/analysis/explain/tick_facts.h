#pragma once

#include <string>
#include <vector>

#include "physics/player/report.h"
#include "physics/world/simulation.h"

// What the physics knew and decided on the last tick, as named values for the inspector.

namespace jumplab {

struct Fact {
  std::string name;
  std::string value;
};

using Facts = std::vector<Fact>;

Facts player_facts(const Simulation& simulation);
// Empty unless the player touches a pit, or it still remembers them.
Facts pit_facts(const Simulation& simulation);
Facts sweep_facts(const Sweep& sweep);
// The thing must exist.
Facts facts_about(ObstacleId id, const Simulation& simulation);

// As in "solid 3". Things are numbered from 0, in the order of the level's file.
std::string name_of(ObstacleId id);
// As in "jump.speed = 500".
std::string setting_summary(const Setting& setting);
// As in "between mover 0 and solid 2".
std::string crush_text(const Crush& crush);

// The weight of each pit sample, row by row.
std::vector<double> pit_weights(const Simulation& simulation);

// As in "Jump pressed 2 ticks after coyote time ran out".
// Lengths are multiplied by `scale`.
std::string diagnosis_text(const PressDiagnosis& diagnosis, double scale = 1);

}  // namespace jumplab
