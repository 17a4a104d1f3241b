#pragma once

#include <array>
#include <cstdio>
#include <filesystem>
#include <optional>

// What the standard library cannot do with files. Each port in cli/ports has its own way.
namespace jumplab {

enum class Access { read, replace, append, create };  // The last fails if the file is there.

constexpr const char* fopen_mode(Access access) {
  constexpr std::array modes{"rb", "wb", "ab", "wbx"};
  return modes.at(static_cast<std::size_t>(access));
}

// Returns null and sets errno on failure.
std::FILE* open_stream(const std::filesystem::path& path, Access access);

// Returns once the file's bytes would survive a power cut. Sets errno on failure.
bool sync_to_disk(std::FILE* file);

// The same for the names in a folder, where the system needs to be told.
void sync_folder(const std::filesystem::path& folder);
// Returns whether `file` now has the owner and group of `model`.
bool copy_owner(const std::filesystem::path& model, std::FILE* file);

// Whether it stands for one of this process's open streams, as /dev/fd/1 does.
bool names_descriptor(const std::filesystem::path& path);
// Writes go on from where that stream is. Returns null and sets errno on failure.
std::FILE* open_descriptor(const std::filesystem::path& path);

// To an existing file, or into an existing folder. Sets errno if not.
bool may_write(const std::filesystem::path& path);

// Creates the file and locks it, until the lock is removed or the process ends in any way.
// Returns none if someone else has the lock, or the file cannot be made.
std::optional<int> open_locked(const std::filesystem::path& file);
void remove_lock(const std::filesystem::path& file, int descriptor);

std::optional<std::filesystem::path> home_folder();
// Where this user's programs keep their settings.
std::optional<std::filesystem::path> config_folder();

}  // namespace jumplab
