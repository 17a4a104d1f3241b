#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "files/maps/roles.h"

namespace jumplab {

class TomlValue;

// Where a mover goes that has no path.
enum class Patrol { floor, across, up, still };

// What no map states, and a role may: the keys that its thing has in a level file, and a few more.
class RoleValues {
 public:
  RoleValues() = default;
  // Of an entry that `read_named` has made.
  RoleValues(const std::string& table, Role role);

  std::optional<Rect> box;  // From the top left corner of each piece.
  std::optional<Patrol> patrol;
  std::optional<double> speed;
  std::vector<std::string> needs;  // For a goal.
  std::string mechanic;            // For what the lab does not support.

  bool has(std::string_view key) const;
  // All but its box.
  void apply_to(Thing& thing) const;

 private:
  struct Table;
  friend ImportChoices::Named read_named(const TomlValue& entry, Role role);
  void read(const TomlValue& entry, Role role);

  std::shared_ptr<const Table> table_;
};

// From a name, or a table with a name and values.
ImportChoices::Named read_named(const TomlValue& entry, Role role);
// The same, as it is typed after an option.
ImportChoices::Named parse_named(const std::string& text, Role role);

}  // namespace jumplab
