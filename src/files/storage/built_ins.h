#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

// The files of assets/, which are compiled into the program.
namespace jumplab {

// The levels of the demo, in order.
inline constexpr auto course_names =
    std::to_array<std::string_view>({"demo", "dungeon", "summit", "hills"});

enum class AssetKind { level, preset, tape };

// In the order that menus show them. The first is the one used when none is given.
std::vector<std::string_view> built_in_names(AssetKind kind);

struct BuiltIn {
  std::string_view name;
  std::string_view text;
};

// `name` may be in any letter case.
std::optional<BuiltIn> find_built_in(AssetKind kind, std::string_view name);

std::string_view name_of(AssetKind kind);

}  // namespace jumplab
