#pragma once

#include <span>
#include <vector>

#include "session/commands/shortcut.h"

namespace jumplab {

class ModeMachine;
class Session;

// Some keys mean one thing in the lab and another in the editor. A game has only a few.
enum Scope : unsigned { in_lab = 1, in_editor = 2, in_game = 4 };
using Scopes = unsigned;

Scope scope_of(const ModeMachine& mode);

// How a command shows in a menu at this moment.
struct MenuItem {
  std::string_view command;
  std::string_view label;
  std::string_view keys;
  std::string_view detail;  // Follows the label, and may be long.
  int place = 0;
  bool listed = true;
  bool enabled = true;
  bool checked = false;
};

// Something that a key, a menu item or a button does.
struct Command {
  struct Listing {
    std::string_view menu;
    int place = 0;  // From the top. Each ten is a group.
    std::string_view label;
    void (*update)(const Session&, MenuItem&) = nullptr;
  };

  std::string_view id;
  std::string_view help;
  Scopes scopes = 0;  // Where its shortcut works.
  Shortcut shortcut;
  void (*carry_out)(Session&) = nullptr;
  Listing listing;
};

// In the order that help lists them.
std::span<const Command> commands();
// Throws if there is none with that id.
const Command& command(std::string_view id);
// Null if the event is no shortcut there.
const Command* command_for(const KeyEvent& event, Scope scope);
std::vector<MenuItem> items_of_menu(std::string_view menu, const Session& session);

}  // namespace jumplab
