#include "analysis/feel/measure.h"

#include "physics/player/actions.h"
#include "physics/world/solo.h"

namespace jumplab {
namespace {

double seconds_of(const Trial& trial, std::size_t samples) {
  return trial.stage().seconds(static_cast<Ticks>(samples) - 1);
}

// Counts upward from 0 for as long as `works(count)` is true, which it must not be again later.
template <typename Works>
Ticks count_while(Ticks limit, Works&& works) {
  Ticks good = -1;
  Ticks bad = 0;
  for (; bad < limit && works(bad); bad = 2 * bad + 1) good = bad;
  while (bad - good > 1) {
    const Ticks middle = (good + bad) / 2;
    (works(middle) ? good : bad) = middle;
  }
  return good + 1;
}

Ticks coyote_ticks(Trial falling) {
  falling.remove_floor();
  falling.step({});
  return count_while(falling.patience(), [&](Ticks waited) {
    Trial trial = falling;
    for (Ticks tick = 0; tick < waited; ++tick) trial.step({});
    trial.step(tapped_jump_input);
    return trial.just(Event::jump);
  });
}

Ticks buffer_ticks(const Trial& standing, Ticks coyote) {
  // With coyote time and the air jumps spent, a press can only wait.
  Trial falling = standing;
  falling.remove_floor();
  for (Ticks tick = 0; tick <= coyote; ++tick) falling.step({});
  for (int jumps = 0; jumps < falling.stage().tuning.jump.air_jumps; ++jumps) {
    falling.step(tapped_jump_input);
  }
  falling.step_until({}, [&] { return falling.player().velocity.y >= 0; });

  return 1 + count_while(falling.patience(), [&](Ticks in_the_air) {
           Trial trial = falling;
           for (Ticks tick = 0; tick <= in_the_air; ++tick) {
             if (tick == in_the_air) trial.restore_floor();
             trial.step(tick == 0 ? tapped_jump_input : Input{});
           }
           trial.step({});
           return trial.just(Event::jump);
         });
}

void measure_jumps(const Trial& standing, Feel& feel) {
  Figures& found = feel.figures;
  const Trial running = at_top_speed(standing);
  if (const auto apex = rise_of(standing, held_jump_input, standing.patience())) {
    found[Figure::jump_height] = apex->height;
    found[Figure::time_to_apex] = standing.stage().seconds(apex->ticks);
  }
  if (const auto apex = rise_of(standing, tapped_jump_input, standing.patience())) {
    found[Figure::tap_height] = apex->height;
  }
  if (const auto apex = rise_of(running, forward_jump_input, running.patience())) {
    found[Figure::running_jump_height] = apex->height;
  }
  if (const auto flight = flight_of(standing, held_jump_input)) {
    found[Figure::air_time] = seconds_of(standing, flight->size());
    const Ticks rising = standing.stage().ticks(found[Figure::time_to_apex].value_or(0));
    found[Figure::time_to_fall] =
        seconds_of(standing, flight->size() - static_cast<std::size_t>(rising));
  }
  feel.full_jump = flight_of(running, forward_jump_input).value_or(Flight{});
  feel.tapped_jump =
      flight_of(running, {forward_input.move, tapped_jump_input.jump}).value_or(Flight{});
  if (!feel.full_jump.empty()) found[Figure::jump_distance] = feel.full_jump.back().x;

  const Ticks coyote = coyote_ticks(standing);
  found[Figure::coyote_ticks] = coyote;
  found[Figure::buffer_ticks] = buffer_ticks(standing, coyote);
}

void measure_hops(const Trial& standing, Figures& found) {
  if (const auto hop = flight_of(at_top_speed(standing), forward_jump_input)) {
    found[Figure::hop_distance] = hop->back().x;
    found[Figure::widest_hopped_pit] = widest_hopped_pit(standing, hop->back().x);
  }
  if (const auto ticks = ticks_to_turn_back(standing)) {
    found[Figure::time_to_turn_back] = standing.stage().seconds(*ticks);
  }
}

std::vector<Vec2> arc_of(Solo solo, const Stage& stage, Button jump) {
  constexpr double longest_seconds = 3;
  Player& player = solo.player;
  player.velocity = player.facing *
                    (stage.view() == View::side ? stage.tuning.run.speed : stage.tuning.walk.speed);
  std::vector<Vec2> arc{player.position};
  for (Input input{player.facing, jump}; std::ssize(arc) <= stage.ticks(longest_seconds);
       input = input.held_on()) {
    solo.step(input, stage);
    arc.push_back(player.position);
    if (player.grounded || !player.alive()) break;
  }
  return arc;
}

}  // namespace

Feel measure(const Tuning& tuning, View view) {
  const Trial standing(tuning, view);
  const bool side = view == View::side;
  Feel feel;
  if (side) {
    // Those of the jump itself are without the glide, which has a figure of its own.
    Tuning unaided = tuning;
    unaided.glide.fall_speed = 0;
    measure_jumps(Trial(unaided, view), feel);
    for (const FigureInfo& info : figures) {
      if (info.of_move != nullptr) feel.figures[info.figure] = info.of_move(tuning);
    }
  } else {
    measure_hops(standing, feel.figures);
  }

  feel.speeding_up = speeding_up(standing, standing.patience()).value_or(SpeedChange{});
  if (!feel.speeding_up.empty()) {
    feel.figures[side ? Figure::time_to_top_speed : Figure::walk_time_to_top_speed] =
        seconds_of(standing, feel.speeding_up.size());
  }
  feel.stopping = stopping(standing).value_or(SpeedChange{});
  if (!feel.stopping.empty()) {
    feel.figures[side ? Figure::stop_distance : Figure::walk_stop_distance] =
        feel.stopping.back().distance;
  }
  return feel;
}

Figures measure(const Tuning& tuning) {
  Figures all = measure(tuning, View::side).figures;
  const Figures top = measure(tuning, View::top).figures;
  for (const FigureInfo& info : figures) {
    if (info.view == View::top) all[info.figure] = top[info.figure];
  }
  return all;
}

Arcs arcs_from_player(const Simulation& simulation, const Tuning& tuning) {
  const Player& player = simulation.player();
  if (!player.alive() || !has_footing(player)) return {};
  const Stage stage = simulation.stage().retuned(tuning);
  const Solo solo = Solo::from(simulation, stage);
  Arcs arcs{arc_of(solo, stage, {.held = true, .pressed = true})};
  if (stage.view() == View::side) arcs.tapped = arc_of(solo, stage, {.pressed = true});
  return arcs;
}

}  // namespace jumplab
