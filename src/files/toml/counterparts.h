#pragma once

#include <toml++/toml.h>

#include <map>

namespace jumplab {

// For each value of `earlier` that is still there in `later`, where it is. Keys go by name. An item
// of a list is followed through edits to it, and through the removal and addition of others.
std::map<const toml::node*, const toml::node*> find_counterparts(const toml::table& earlier,
                                                                 const toml::table& later);

}  // namespace jumplab
