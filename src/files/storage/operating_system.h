#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

// What the standard library cannot do with files.
namespace jumplab {

// Returns once the file's bytes would survive a power cut. Sets errno on failure.
bool sync_to_disk(std::FILE* file);

bool may_write(const std::filesystem::path& existing_file);

// Creates the file and locks it, until the descriptor is closed or the process ends in any way.
// Returns none if someone else has the lock, or the file cannot be made.
std::optional<int> open_locked(const std::filesystem::path& file);
void close_descriptor(int descriptor);

std::optional<std::filesystem::path> home_folder();
// Where this user's programs keep their settings.
std::optional<std::filesystem::path> config_folder();

}  // namespace jumplab
