#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "session/run/cues.h"

namespace jumplab {

// A tone that glides and dies away, with some noise in it.
struct Note {
  double delay = 0;  // Times are in seconds.
  double length = 0;
  double from_hertz = 0;
  double to_hertz = 0;
  double loudness = 0;
  double noise = 0;  // Its share.
};

// Makes every sound from a few notes. One thread may play while another renders.
class Synth {
 public:
  static constexpr int sample_rate = 44'100;

  void play(const Cue& cue, double volume);
  // One channel. It never reaches -1 or 1, however much is playing.
  void render(std::span<float> samples);

 private:
  struct Voice {
    Note note;
    double time = 0;
    double turns = 0;
    double hiss = 0;
  };

  double next_sample(Voice& voice);

  std::mutex mutex_;
  std::vector<Voice> voices_;
  Random noise_;
};

}  // namespace jumplab
