#pragma once

#include <string>
#include <vector>

#include "files/maps/node.h"
#include "files/maps/outline.h"
#include "files/maps/tiled/properties.h"

namespace jumplab {

// A Tiled object, which takes from its template whatever it does not say itself.
class TiledObject {
 public:
  explicit TiledObject(const Node& own, const Node* from_template = nullptr)
      : own_(&own), template_(from_template) {}

  const Node* find(std::string_view key) const;
  double number(std::string_view key, double if_missing = 0) const;
  std::string class_name() const;
  std::string name() const;
  Properties properties() const;
  std::optional<std::string> text() const;

  // From its own origin and before it is turned. Not for a tile object.
  Outline outline() const;
  // Turns it and puts it in its place.
  Transform placement() const;

 private:
  const Node* own_;
  const Node* template_;
};

// Tiled 1.9 writes `class`, and the versions before and after it `type`.
std::string class_of(const Node& node);

}  // namespace jumplab
