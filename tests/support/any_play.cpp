#include "support/any_play.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "files/formats/level_file.h"
#include "files/formats/tape_file.h"
#include "support/any_level.h"
#include "support/any_tuning.h"
#include "support/draw.h"

namespace jumplab {
namespace {

using draw::below;
using draw::chance;

template <typename What>
struct Timed {
  std::size_t tick = 0;
  What what;
};

// Each has a tick of its own, so that shrinking can drop one without moving the others.
template <typename Generator, typename... Arguments>
auto now_and_then(double a_tick, int ticks, Generator generator, Arguments... arguments) {
  using Item = Timed<draw::Made<Generator, Arguments...>>;
  std::vector<Item> items = draw::list(
      static_cast<int>(std::ceil(2 * a_tick * ticks)),
      [](int limit, Generator make, Arguments... with) {
        return Item{static_cast<std::size_t>(below(limit)), make(with...)};
      },
      ticks, generator, arguments...);
  std::ranges::stable_sort(items, {}, &Item::tick);
  return items;
}

double any_tilt() {
  if (chance(0.2)) return draw::between(-1, 1);
  return std::array{0.0, 1.0, -1.0}.at(static_cast<std::size_t>(below(3)));
}

// In ticks. A tap between two ticks is held for none.
std::size_t any_hold() {
  if (!chance(0.8)) return 0;
  return static_cast<std::size_t>(chance(0.2) ? below(80) : below(20)) + 1;
}

Change any_change(Meddling meddling) {
  if (meddling.opens_levels && chance(0.05)) {
    return OpenLevel{std::make_shared<const Start>(any_start())};
  }
  const Vec2 point = any_point_in(meddling.within);
  const auto ball = static_cast<std::size_t>(below(6));
  switch (below(9)) {
    case 0: return Restart{};
    case 1: return PlacePlayer{point, chance(0.5)};
    case 2: return BallGroup{{point.x, point.y, 0, 0}, 1 + below(4), {draw::between(-99, 99), 0}};
    case 3: return RemoveBall{ball};
    case 4: return chance(0.3) ? Change{ClearBalls{}} : Change{ReleaseBall{}};
    case 5: return MouseJoint{ball, point};
    default: return any_setting();
  }
}

Play make_play(int ticks, Meddling meddling) {
  Play play(static_cast<std::size_t>(ticks));
  const auto from = [&](std::size_t tick) { return std::span(play).subspan(tick); };
  for (const auto& change : now_and_then(meddling.changes_a_tick, ticks, any_change, meddling)) {
    play[change.tick].changes_before.push_back(change.what);
  }
  for (const Axis axis : {Axis::x, Axis::y}) {
    for (const auto& tilt : now_and_then(0.06, ticks, any_tilt)) {
      for (PlayedTick& tick : from(tilt.tick)) tick.input.move[axis] = tilt.what;
    }
  }
  for (Button Input::*const button : {&Input::jump, &Input::dash}) {
    for (const auto& hold : now_and_then(0.045, ticks, any_hold)) {
      const std::span<PlayedTick> rest = from(hold.tick);
      (rest.front().input.*button).pressed = true;
      for (PlayedTick& tick : rest.first(std::min(hold.what, rest.size()))) {
        (tick.input.*button).held = true;
      }
    }
  }
  play.resize(static_cast<std::size_t>(draw::all_of(ticks - 1)) + 1);
  return play;
}

std::string as_tape(const Play& play) {
  std::string text;
  Tape tape;
  for (const PlayedTick& tick : play) {
    for (const Change& change : tick.changes_before) {
      if (const auto* open = std::get_if<OpenLevel>(&change)) {
        text += write_tape(std::exchange(tape, {})) + "--- and on, in this level\n" +
                write_level(open->start->terrain->level()) +
                changes_from_default(open->start->tuning);
      } else {
        tape.lines.push_back({0, change});
      }
    }
    auto* const last =
        tape.lines.empty() ? nullptr : std::get_if<Stretch>(&tape.lines.back().content);
    if (last != nullptr && tick.input == last->input.held_on()) {
      ++last->ticks;
    } else {
      tape.lines.push_back({0, Stretch{1, tick.input}});
    }
  }
  return text + write_tape(tape);
}

}  // namespace

Play any_play(int ticks, Meddling meddling) {
  return draw::shown("tape", as_tape, make_play, ticks, meddling);
}

Play any_eventful_play(int ticks, const Start& start) {
  return any_play(ticks, {0.03, start.terrain->level().size, true});
}

Start any_start() {
  const auto terrain = std::make_shared<const Terrain>(any_level());
  const Tuning tuning = any_tuning();
  return {terrain, tuning, Seed{static_cast<std::uint64_t>(draw::number_below("seed", 1000))}};
}

}  // namespace jumplab
