#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace jumplab {

struct Colour {
  std::uint32_t rgb = 0;
  float opacity = 1;

  constexpr Colour faded(double share) const {
    return {rgb, opacity * static_cast<float>(std::clamp(share, 0.0, 1.0))};
  }
  constexpr bool visible() const { return opacity > 0; }
  bool operator==(const Colour&) const = default;
};

namespace palette {

inline constexpr Colour none{0, 0};
inline constexpr Colour backdrop{0x0a0e14};
inline constexpr Colour background{0x0f141c};
inline constexpr Colour behind_art{0x44536b};  // Dark and light sprites both show on it.
inline constexpr Colour floor{0x18202d};
inline constexpr Colour grid{0x8fa3c4, 0.05F};
inline constexpr Colour solid{0x2a3446};
inline constexpr Colour solid_edge{0x4b5d7c};
inline constexpr Colour one_way_edge{0x8296b8};
inline constexpr Colour mover{0x343a6b};
inline constexpr Colour mover_edge{0x8b93e8};
inline constexpr Colour hazard{0xf05252};
inline constexpr Colour enemy{0xea6a4b};
inline constexpr Colour block{0xb08d62};
inline constexpr Colour crystal{0x6ee7b7};
inline constexpr std::array<Colour, 6> flags{
    {{0xe879f9}, {0x2dd4bf}, {0xa3e635}, {0x60a5fa}, {0xfb923c}, {0xfbbf24}}};
inline constexpr Colour spring{0xf9a8d4};
inline constexpr Colour door{0xc4b5fd};
inline constexpr Colour coin{0xfacc15};
inline constexpr Colour coin_rim{0x9a6708};
inline constexpr Colour checkpoint{0x4ade80};
inline constexpr Colour player{0x22d3ee};
inline constexpr Colour player_limb{0x0e9bb5};
inline constexpr Colour scarf{0xfb7185};
inline constexpr Colour shadow{0x000000, 0.45F};
inline constexpr std::array<Colour, 3> balls{{{0xf472b6}, {0xa78bfa}, {0x34d399}}};
inline constexpr Colour pit{0x010203};
inline constexpr Colour pit_wall{0x3a2114};
inline constexpr Colour pit_rim{0xc2703a};

inline constexpr Colour hitbox{0x34d399};
inline constexpr Colour velocity{0xf472b6};
inline constexpr Colour trail{0x7dd3fc};
inline constexpr Colour contact{0xfbbf24};
inline constexpr Colour sample_clear{0x0f172a};
inline constexpr Colour sample_in_pit{0xef4444};
inline constexpr Colour future{0xa3e635};
inline constexpr Colour ghost{0xe9d5ff};
inline constexpr Colour game_trace{0xfb923c};
inline constexpr Colour pull{0xfb923c};

inline constexpr Colour text{0xe2e8f0};
inline constexpr Colour text_soft{0xa9b7cc};
inline constexpr Colour text_dim{0x7c8ba3};
inline constexpr Colour plate{0x0a0e14, 0.82F};
inline constexpr Colour panel{0x141a24};
inline constexpr Colour control{0x1f2837};
inline constexpr Colour control_hovered{0x2b3749};
inline constexpr Colour control_active{0x35445b};
inline constexpr Colour accent{0x22d3ee};
inline constexpr Colour changed{0xfbbf24};
inline constexpr Colour error{0xf87171};

}  // namespace palette
}  // namespace jumplab
