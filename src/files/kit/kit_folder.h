#pragma once

#include <optional>

#include "files/kit/kit.h"

// A kit on the disk. Failures are thrown as InputError.

namespace jumplab {

// Godot 3 or 4, if the folder is a Godot project or lies in one.
std::optional<Engine> godot_version_at(const Path& folder);

// Throws if the folder holds a kit for another engine, or lies in a project for the other Godot.
void check_kit_folder(Engine engine, const Path& folder);

// It writes the tuning, the cases and the sources that are missing. A source that is there is the
// user's, and stays. It warns of those that differ, and of what was replaced.
void write_kit(const Kit& kit, const Path& folder);

// The tile size that its tuning is for, even if the user has added keys of their own.
std::optional<double> tile_of_kit(const Path& folder);

void write_kit_tuning(const Tuning& tuning, const Path& folder);

}  // namespace jumplab
