#pragma once

#include <SDL.h>

#include <algorithm>
#include <deque>
#include <optional>

#include "session/commands/keymap.h"
#include "window/platform/events.h"
#include "window/ui/play/play_menus.h"

namespace jumplab {

// A field gets the keyboard a few frames after it is asked for. Keys wait here meanwhile, so that
// they reach it and do not run as shortcuts.
class TypeAhead {
 public:
  void expect_field() {
    frames_left_ = most_frames;
    by_click_ = false;
  }
  void note_click() {
    by_click_ = by_click_ || !expects_field();
    frames_left_ = most_frames;
  }
  bool expects_field() const { return frames_left_ > 0; }
  // A click on anything else holds keys up for one frame only.
  void end_frame(bool pointer_is_on_field) {
    frames_left_ = by_click_ && !pointer_is_on_field ? 0 : std::max(frames_left_ - 1, 0);
  }

  void push(const SDL_Event& event) { events_.push_back(event); }

  // The next event, unless it must wait.
  std::optional<SDL_Event> take() {
    if (events_.empty()) return std::nullopt;
    const SDL_Event next = events_.front();
    if (expects_field() && (next.type == SDL_KEYDOWN || next.type == SDL_TEXTINPUT)) {
      return std::nullopt;
    }
    events_.pop_front();
    return next;
  }

 private:
  static constexpr int most_frames = 4;

  std::deque<SDL_Event> events_;
  int frames_left_ = 0;
  bool by_click_ = false;
};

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
