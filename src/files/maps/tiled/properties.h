#pragma once

#include <map>
#include <string>
#include <vector>

#include "files/maps/node.h"

namespace jumplab {

// The custom properties of a layer, a tile or an object.
class Properties {
 public:
  struct Property {
    std::string value;
    bool is_object = false;  // The value is an object's id.
    bool is_enum = false;
    bool is_member = false;  // Of a property whose type is a class.
  };

  Properties() = default;
  explicit Properties(const Node& owner);

  // Before Tiled 1.2, JSON had them as one table.
  static Properties in_table(const Node& table);

  // With each of `base` that it does not have itself.
  Properties over(const Properties& base) const;

  const std::map<std::string, Property>& all() const { return all_; }
  // None if it is not there, or is no number.
  std::optional<double> number(std::string_view name) const;

  // The names of those that are true, such as "collides". One that is false matters only if it is
  // about colliding, and gives "not collides".
  std::vector<std::string> flags() const;
  // What the others say that it is: a kind, an enum's value, or a flag that is written as 1.
  std::vector<std::string> tags() const;

 private:
  void read(const Node& owner, bool are_members);
  void add(const std::string& name, const Node& value, Property property);

  std::map<std::string, Property> all_;
};

}  // namespace jumplab
