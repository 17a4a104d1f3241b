#pragma once

#include <map>
#include <memory>
#include <vector>

#include "files/maps/node.h"
#include "files/maps/readers.h"

namespace jumplab {

// A .tscn or .tres file. A value is a node: a string, a number or a word is its text. A call such
// as Vector2(1, 2) has its name as its text. The items of a call or a list are its numbers or else
// its children, and the entries of a dictionary are its children.
class TextResource {
 public:
  struct Section {
    Node header;  // Its key is the tag, as in "node".
    Node body;
  };

  TextResource(std::string_view text, std::string source);

  const std::string& source() const { return *source_; }
  const std::vector<Section>& sections() const { return sections_; }
  bool is_from_godot3() const;
  // Throws if it is.
  void refuse_godot3() const;

 private:
  std::unique_ptr<const std::string> source_;
  std::vector<Section> sections_;
};

// Of a PackedVector2Array, if there is one.
std::vector<Vec2> points_in(const Node* array);

// The files of a Godot project that a scene leads to, each read once and only when it is needed.
class Resources {
 public:
  using Path = MapFiles::Path;

  struct Resource {
    std::string type;
    const Node* body = nullptr;
  };

  explicit Resources(const MapFiles& files) : files_(&files) {}

  const TextResource& add(std::string_view text, const std::string& source);

  // Each `ref` is an ExtResource(…) or a SubResource(…).

  // Throws if its file is missing. `what` is for the error, as in "tile set".
  Resource resource(const Node& ref, std::string_view what);
  // Null if it is missing, or not saved as text.
  const TextResource* file(const Node& ref);
  // As the file states it, as in "res://hero.gd", or else its uid. Empty for a SubResource.
  std::string path_text(const Node& ref) const;

  // Of an ExtResource. Throws if it lies in a project that cannot be found.
  Path path_of(const Node& ref);
  // The text of project.godot, if there is one.
  std::optional<std::string> project_settings();

 private:
  struct File {
    TextResource text;
    // By whether it is external, and its id.
    std::map<std::pair<bool, std::string>, const TextResource::Section*> by_id;
  };

  const TextResource::Section& section_of(const Node& ref) const;
  const TextResource* file_at(const Path& path, const Node& ref);
  const TextResource* file_by_uid(const Node& ref);
  const Path& project_folder(const Node& needed_by);

  const MapFiles* files_;
  std::map<const std::string*, File> by_source_;
  std::map<Path, const TextResource*> by_path_;
  std::optional<std::map<std::string, Path>> by_uid_;
  std::optional<Path> project_folder_;
  std::optional<std::string> project_settings_;
  bool has_sought_project_ = false;
  Path first_;
};

}  // namespace jumplab
