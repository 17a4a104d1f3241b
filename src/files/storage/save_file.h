#pragma once

#include <array>
#include <optional>

#include "files/storage/files.h"

// The one path by which files are written. Failures are thrown as InputError.

namespace jumplab {

inline constexpr auto map_part_extensions = std::to_array<std::string_view>(
    {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project", ".ldtk", ".ldtkl",
     ".tscn", ".tres", ".godot"});

// A map, or a tileset, template, world or level file that belongs to one. A new file is one by its
// name.
bool is_part_of_map(const Path& path);

// As in "level" or "map", for a list of files. Empty if it is none of ours, or too large to ask.
std::string_view kind_label_of(const Path& path);

// As in "a.toml holds a level.", if there is a file to ask about before it is replaced.
std::optional<std::string> what_is_at(const Path& path);

// Why a file is written, which decides what is kept of the one that it replaces. Content that Jump
// Lab did not write is always kept, in a numbered copy.
enum class Purpose {
  state,    // Settings and the like, whose content is carried over and needs no copy.
  output,   // Something made from other files. Of earlier output, the last version is kept.
  save,     // The user's work, over its own file. The last version is kept.
  save_as,  // The user's work, over any other file. That is always kept.
};

// Throws if `save_file` would refuse the path, so that no work need be done in vain.
void check_destination(const Path& path);

// Whether the file is there as Jump Lab wrote it for `Purpose::output`.
bool holds_earlier_output(const Path& path);

// It warns of what was replaced, and says where that is kept.
void save_file(const Path& path, std::string_view content, Purpose purpose);

// Puts a file that the user has brought, which may be a map, at `path`. Returns the numbered copy
// that is kept of any other content there.
std::optional<Path> bring_in(const Path& file, const Path& path);
// The file that it is a numbered or a previous copy of, if it is one.
std::optional<Path> original_of(const Path& copy);

// For a file that is not there yet, and its folders. It replaces nothing, so it may be a scene.
void create_file(const Path& path, std::string_view content);

// `text`, with CRLF line ends if the file has them.
std::string with_line_ends_of(const Path& path, std::string_view text);

}  // namespace jumplab
