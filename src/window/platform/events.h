#pragma once

#include <SDL_events.h>

#include <chrono>
#include <optional>
#include <string>

#include "session/settings/key.h"

namespace jumplab {

std::optional<SDL_Event> poll_event();

// Sleeps until there is an event to poll, or for `at_most`.
void wait_for_event(std::chrono::milliseconds at_most);

std::optional<KeyEvent> as_key_event(const SDL_Event& event);
// By the user's layout. The first is empty for a key that prints no character by itself.
std::string printed_on(Key key);
std::string name_of_key(Key key);
bool is_from_pointer(const SDL_Event& event);
bool is_focus_loss(const SDL_Event& event);
bool is_close_request(const SDL_Event& event);
// The path of a file that was dropped on the window. The event no longer holds it afterwards.
std::optional<std::string> take_dropped_file(SDL_Event& event);

}  // namespace jumplab
