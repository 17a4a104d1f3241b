#include "window/sound/synth.h"

#include <cmath>
#include <numbers>

namespace jumplab {
namespace {

std::vector<Note> notes_of(const Cue& cue) {
  switch (cue.sound) {
    case Sound::jump: return {{0, 0.13, 280, 620, 0.4}};
    case Sound::dash: return {{0, 0.16, 900, 260, 0.45, 0.75}};
    case Sound::land: return {{0, 0.07 + 0.07 * cue.strength, 170, 55, 0.7, 0.4}};
    case Sound::bounce: return {{0, 0.07, 330, 240, 0.22}};
    case Sound::coin: return {{0, 0.08, 988, 988, 0.3}, {0.06, 0.25, 1319, 1319, 0.3}};
    case Sound::checkpoint: return {{0, 0.14, 523, 523, 0.3}, {0.09, 0.3, 784, 784, 0.3}};
    case Sound::slip: return {{0, 0.09, 420, 330, 0.3, 0.3}, {0.09, 0.12, 400, 290, 0.3, 0.3}};
    case Sound::fall: return {{0, 0.5, 700, 110, 0.4}};
    case Sound::hurt: return {{0, 0.25, 240, 70, 0.7, 0.55}};
    case Sound::grab: return {{0, 0.05, 260, 180, 0.35, 0.5}};
    case Sound::spring: return {{0, 0.07, 200, 140, 0.4}, {0.04, 0.28, 180, 900, 0.4}};
    case Sound::splash: return {{0, 0.18, 380, 180, 0.3, 0.7}};
    case Sound::pickup:
      return {{0, 0.1, 587, 587, 0.3}, {0.08, 0.1, 740, 740, 0.3}, {0.16, 0.35, 1175, 1175, 0.3}};
    case Sound::refill: return {{0, 0.16, 1200, 1800, 0.25}};
    case Sound::crack: return {{0, 0.06, 200, 120, 0.5, 0.9}, {0.05, 0.14, 150, 70, 0.4, 0.9}};
    case Sound::goal: break;
  }
  return {{0, 0.2, 523, 523, 0.3},
          {0.11, 0.2, 659, 659, 0.3},
          {0.22, 0.2, 784, 784, 0.3},
          {0.33, 0.7, 1047, 1047, 0.35}};
}

}  // namespace

void Synth::play(const Cue& cue, double volume) {
  constexpr std::size_t most_voices = 24;
  std::vector<Note> notes = notes_of(cue);
  const std::scoped_lock lock(mutex_);
  for (Note& note : notes) {
    note.loudness *= cue.strength * volume;
    if (voices_.size() < most_voices) voices_.push_back({note, -note.delay});
  }
}

void Synth::render(std::span<float> samples) {
  constexpr double ceiling = 0.9;
  const std::scoped_lock lock(mutex_);
  for (float& sample : samples) {
    double sum = 0;
    for (Voice& voice : voices_) sum += next_sample(voice);
    sample = static_cast<float>(ceiling * std::tanh(sum));
  }
  std::erase_if(voices_, [](const Voice& voice) { return voice.time >= voice.note.length; });
}

double Synth::next_sample(Voice& voice) {
  constexpr double attack = 0.004;  // Any quicker would click.
  const Note& note = voice.note;
  voice.time += 1.0 / sample_rate;
  if (voice.time <= 0 || voice.time >= note.length) return 0;
  const double share = voice.time / note.length;
  voice.turns += blend(note.from_hertz, note.to_hertz, share) / sample_rate;
  const double angle = 2 * std::numbers::pi * voice.turns;
  voice.hiss = blend(voice.hiss, noise_.between(-2, 2), 0.25);
  const double tone = 0.85 * std::sin(angle) + 0.15 * std::sin(3 * angle);
  return blend(tone, voice.hiss, note.noise) * note.loudness * std::min(voice.time / attack, 1.0) *
         square(1 - share);
}

}  // namespace jumplab
