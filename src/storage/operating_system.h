#pragma once

#include <cstdio>
#include <filesystem>

// What the standard library cannot do with files.
namespace jumplab {

// Returns once the file's bytes would survive a power cut. Sets errno on failure.
bool sync_to_disk(std::FILE* file);

bool may_write(const std::filesystem::path& existing_file);

}  // namespace jumplab
