#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace jumplab {

// `rgb` holds three bytes a pixel, row by row from the top.
std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height);

}  // namespace jumplab
