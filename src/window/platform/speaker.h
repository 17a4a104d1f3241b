#pragma once

#include <SDL_audio.h>

#include <functional>
#include <span>

namespace jumplab {

// Plays one channel, which `render` fills on a thread of SDL's. With no audio device it does
// nothing. A window must outlive it.
class Speaker {
 public:
  Speaker(int sample_rate, std::function<void(std::span<float>)> render);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  bool works() const { return device_ != 0; }

 private:
  std::function<void(std::span<float>)> render_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace jumplab
