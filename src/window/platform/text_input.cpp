#include "window/platform/text_input.h"

#include <SDL.h>

namespace jumplab {
namespace {

// SDL reads all waiting keys at once, so for the letters right after a Ctrl+F or a click, the end
// of the frame would be too late.
int start_early(void* /*unused*/, SDL_Event* event) {
  const bool is_chord =
      event->type == SDL_KEYDOWN && (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  if (is_chord || event->type == SDL_MOUSEBUTTONDOWN) TextInput::set(true);
  return 0;
}

}  // namespace

TextInput::TextInput() {
  SDL_StopTextInput();
  SDL_AddEventWatch(start_early, nullptr);
}

TextInput::~TextInput() {
  SDL_DelEventWatch(start_early, nullptr);
}

void TextInput::set(bool on) {
  if (on != (SDL_IsTextInputActive() == SDL_TRUE)) on ? SDL_StartTextInput() : SDL_StopTextInput();
}

}  // namespace jumplab
