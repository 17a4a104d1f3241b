#pragma once

#include "files/text/json.h"
#include "physics/tuning/parameter.h"
#include "physics/tuning/tuning.h"

namespace jumplab {

JsonOutput json_value(const Parameter& parameter, const Value& value);

// Every key, in the groups of a tuning file. `read_tuning` reads it back exactly.
JsonOutput tuning_json(const Tuning& tuning);

}  // namespace jumplab
