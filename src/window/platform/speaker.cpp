#include "window/platform/speaker.h"

#include <utility>

namespace jumplab {

Speaker::Speaker(int sample_rate, std::function<void(std::span<float>)> render)
    : sample_rate_(sample_rate), render_(std::move(render)) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
}

Speaker::~Speaker() {
  close();
}

void Speaker::handle(const SDL_Event& event) {
  const bool added = event.type == SDL_AUDIODEVICEADDED;
  const bool lost = event.type == SDL_AUDIODEVICEREMOVED && event.adevice.which == device_;
  if (!(added || lost) || event.adevice.iscapture != 0) return;
  if (lost) close();
  if (!works()) open();
}

void Speaker::open() {
  // Opening a device that is not there makes some drivers print pages of errors.
  if (SDL_GetNumAudioDevices(0) == 0) return;
  const SDL_AudioCallback fill = [](void* speaker, Uint8* bytes, int size) {
    static_cast<Speaker*>(speaker)->render_(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = sample_rate_,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (works()) SDL_PauseAudioDevice(device_, 0);
}

void Speaker::close() {
  if (works()) SDL_CloseAudioDevice(std::exchange(device_, 0));
}

}  // namespace jumplab
