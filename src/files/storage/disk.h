#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Bytes to and from the disk. Failures are thrown as std::system_error.
namespace jumplab::disk {

using Path = std::filesystem::path;

// None if there are more than `most`.
std::optional<std::string> read(const Path& path, std::size_t most);

// Where a chain of symbolic links ends, even if nothing is there yet.
Path follow_links(Path path);

// A pipe, a device or an open descriptor, which is written to and never replaced.
bool is_stream(const Path& path);

// Throws what `write` would for want of a folder or of rights.
void check_writable(const Path& path);

// When it returns, the bytes would survive a power cut. A file keeps its links, owner and
// permissions, and a full disk leaves it as it was.
void write(const Path& path, std::string_view bytes);

// The copy has the permissions of the original, and takes the place of any file at `to`.
void copy(const Path& from, const Path& to);

}  // namespace jumplab::disk
