#pragma once

#include <cstddef>
#include <cstdint>

#include "physics/tuning/parameter.h"

namespace jumplab {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_boxes = 1'000'000;
inline constexpr int max_balls = 1'000'000;
inline constexpr std::size_t max_polygon_corners = 1000;
inline constexpr std::size_t max_path_stops = 100;
inline constexpr std::size_t max_map_levels = 4096;
inline constexpr int max_nesting = 64;

// A few bytes of text can take a hundred in memory, so the limit on a file's size is not enough.
inline constexpr int max_toml_parts = 16'000'000;  // Keys, values, lists and tables.
inline constexpr std::size_t max_tape_lines = 2'000'000;
// The hashes of any more would not fit in a file.
inline constexpr std::int64_t max_replay_ticks = 8'100'000;

inline constexpr Range coordinate_range{-10'000'000, 10'000'000};
inline constexpr Range extent_range{0.001, coordinate_range.max - coordinate_range.min};
inline constexpr Range velocity_range{-1'000'000, 1'000'000};

}  // namespace jumplab
