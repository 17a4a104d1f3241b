#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "files/storage/files.h"
#include "session/editor/tools.h"
#include "session/settings/bindings.h"

namespace jumplab {

class ModeMachine;
class Session;

// Opens its project, or offers one for its maps. Returns whether that is done, with no dialog to
// follow.
bool open_folder(Session& session, const Path& folder);

// For files that came together, as a map and its tilesets do. It opens the one that names the
// others, and asks if that is not clear.
void open_dropped(Session& session, std::span<const Path> paths);

// Some keys mean one thing in the lab and another in the editor. A game has only a few.
enum Scope : unsigned { in_lab = 1, in_editor = 2, in_game = 4 };
using Scopes = unsigned;

Scope scope_of(const ModeMachine& mode);

// The keys of a command. `Keymap` finds them on the user's keyboard.
struct Shortcut {
  enum class Repeats { no, yes };
  // What becomes of it while a text field has the keyboard.
  enum class InText {
    ends_typing,  // If it has Ctrl; else it is typing.
    works,
    is_the_fields,
  };

  std::string_view keys;  // As in "Ctrl+Shift+S". Empty if there are none.
  Repeats repeats = Repeats::no;
  InText in_text = InText::ends_typing;
  std::optional<std::string_view> in_a_browser;  // If browsers keep `keys` for themselves.
};

enum class MenuName { file, edit, view, play, help };

// How a command shows in a menu at this moment.
struct MenuItem {
  CommandId command{};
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
    std::optional<MenuName> menu;
    int place = 0;  // From the top. Each ten is a group.
    std::string_view label;
    void (*update)(const Session&, MenuItem&) = nullptr;
  };

  CommandId id{};
  std::string_view help;
  Scopes scopes = 0;  // Where its shortcut works.
  Shortcut shortcut;
  void (*act)(Session&) = nullptr;
  Listing listing;
  std::optional<Tool> tool;  // Of the editor, that it takes up in the place of an `act`.

  void carry_out(Session& session) const;
};

// In the order that help lists them.
std::span<const Command> commands();
const Command& command(CommandId id);
std::vector<MenuItem> items_of_menu(MenuName menu, const Session& session);

}  // namespace jumplab
