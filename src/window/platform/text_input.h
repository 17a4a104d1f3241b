#pragma once

namespace jumplab {

// SDL's text input, which is kept off outside fields so that an input method leaves the game's
// keys alone. A window must outlive it.
class TextInput {
 public:
  TextInput();
  ~TextInput();
  TextInput(const TextInput&) = delete;
  TextInput& operator=(const TextInput&) = delete;

  // Call once a frame.
  static void set(bool on);
};

}  // namespace jumplab
