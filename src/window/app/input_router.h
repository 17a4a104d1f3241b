#pragma once

#include "session/commands/keymap.h"
#include "window/platform/events.h"
#include "window/platform/gamepads.h"
#include "window/ui/play/play_menus.h"

namespace jumplab {

// Gives each key and button to the first that wants it: rebinding, a game's menu, the player, or a
// command.
class InputRouter {
 public:
  InputRouter(Session& session, UiContext& ui, PlayMenus& menus, bool use_gamepads);

  // Call before each frame's events. It carries out the commands that were posted.
  void begin_frame();
  void handle(SDL_Event& event);
  // Call after them. Files that were dropped together are opened together.
  void end_events();

  const Keymap& keymap() const { return keymap_; }

 private:
  void handle_key(const KeyEvent& key);
  void handle_pad(const PadEvent& event);
  const Command* command_for(KeyEvent key) const;
  void update_keymap();
  void lose_focus();
  void carry_out(CommandId id);
  Controls& controls() { return session_->bench.run().controls(); }

  Session* session_;
  UiContext* ui_;
  PlayMenus* menus_;
  BindingTable<Key> mapped_around_ = ui_->preferences.bindings.keys;
  Keymap::Host host_ = ui_->bench.page ? Keymap::Host::browser : Keymap::Host::desktop;
  Keymap keymap_{printed_on, mapped_around_, host_};
  std::optional<Gamepads> gamepads_;
  PadMenuMoves pad_menu_moves_;
  std::vector<Path> dropped_;
};

}  // namespace jumplab
