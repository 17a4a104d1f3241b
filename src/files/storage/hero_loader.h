#pragma once

#include <array>
#include <optional>
#include <vector>

#include "files/art/hero.h"
#include "files/storage/library.h"

namespace jumplab {

// Beside those of images. Aseprite's own are only answered with advice.
inline constexpr auto hero_extensions =
    std::to_array<std::string_view>({".json", ".tscn", ".tres", ".aseprite", ".ase"});

// From a sheet, a folder of frames, a JSON atlas or a file of Godot's. `looked_at` gets the files
// that are no images, even if it throws.
HeroSheet load_hero_sheet(const HeroSpec& spec, const Reference& file, ImageStore& images,
                          std::vector<FileStamp>* looked_at = nullptr);

// One whose only frame is what a map shows there. None if that is no part of a file.
std::optional<HeroSpec> hero_from(const Sprite& sprite, ImageStore& images);
// The player of a Godot scene, or else the picture of the spawn.
std::optional<HeroSpec> hero_in(const Art& art, ImageStore& images);

}  // namespace jumplab
