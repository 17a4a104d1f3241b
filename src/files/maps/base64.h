#pragma once

#include <vector>

#include "files/maps/node.h"

namespace jumplab {

// Of the node's text.
std::vector<unsigned char> from_base64(const Node& data);

}  // namespace jumplab
