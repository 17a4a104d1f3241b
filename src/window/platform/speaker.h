#pragma once

#include <SDL.h>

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

  // Give it every event, so that it finds a device that is plugged in later.
  void handle(const SDL_Event& event);
  bool works() const { return device_ != 0; }

 private:
  void open();
  void close();

  int sample_rate_;
  std::function<void(std::span<float>)> render_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace jumplab
