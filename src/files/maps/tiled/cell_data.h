#pragma once

#include <cstdint>
#include <vector>

#include "files/maps/node.h"

namespace jumplab {

// The global tile ids of a layer or chunk, in any of Tiled's encodings. `style` is the node that
// has the encoding and the compression. There must be exactly `count`.
std::vector<std::uint32_t> read_cell_data(const Node& data, const Node& style, std::size_t count);

}  // namespace jumplab
