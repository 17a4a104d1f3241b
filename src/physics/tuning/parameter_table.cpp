// The one declaration of every tuning value. A default never changes, because files that leave
// a key out rely on it.

#include <array>
#include <type_traits>
#include <vector>

#include "physics/tuning/parameter.h"

namespace jumplab {
namespace {

template <auto Group, auto Member>
Value get_member(const Tuning& tuning) {
  const auto& member = tuning.*Group.*Member;
  if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(member)>>) {
    return Choice{static_cast<std::size_t>(member)};
  } else {
    return member;
  }
}

template <auto Group, auto Member>
void set_member(Tuning& tuning, const Value& value) {
  auto& member = tuning.*Group.*Member;
  using Type = std::remove_cvref_t<decltype(member)>;
  if constexpr (std::is_enum_v<Type>) {
    member = static_cast<Type>(std::get<Choice>(value).index);
  } else {
    member = std::get<Type>(value);
  }
}

template <auto Group, auto Member>
constexpr Field field{get_member<Group, Member>, set_member<Group, Member>};

constexpr std::array<std::string_view, 2> integrators{"exact", "euler"};
constexpr std::array<std::string_view, 2> walk_models{"smooth", "constant"};
constexpr std::array<std::string_view, 3> dash_directions{"eight", "four", "sideways"};
constexpr Range body_size{0.1, 10'000};

template <auto Group, auto Member>
bool is_on(const Tuning& tuning, View /*view*/) {
  return tuning.*Group.*Member != 0;
}

constexpr auto hangs_at_apex = is_on<&Tuning::jump, &JumpTuning::apex_speed>;
constexpr auto jumps_in_air = is_on<&Tuning::jump, &JumpTuning::air_jumps>;
constexpr auto slides_on_walls = is_on<&Tuning::wall, &WallTuning::slide>;
constexpr auto jumps_off_walls = is_on<&Tuning::wall, &WallTuning::jump>;
constexpr auto dashes = is_on<&Tuning::dash, &DashTuning::enabled>;
constexpr auto climbs_walls = is_on<&Tuning::wall, &WallTuning::climb_speed>;
constexpr auto crouches = is_on<&Tuning::crouch, &CrouchTuning::height>;
constexpr auto swims = is_on<&Tuning::swim, &SwimTuning::speed>;
constexpr auto kicks_balls = is_on<&Tuning::ball, &BallTuning::kick_below>;

bool walks_smoothly(const Tuning& tuning, View /*view*/) {
  return tuning.walk.model == WalkModel::smooth;
}

bool uses_ball_bounce(const Tuning& tuning, View view) {
  return view == View::side || tuning.ball.collide;
}

// clang-format off
constexpr std::array groups{
  ParameterGroup{"world", "World"},
  ParameterGroup{"player", "Player hitbox", View::side},
  ParameterGroup{"run", "Run", View::side},
  ParameterGroup{"jump", "Jump"},
  ParameterGroup{"wall", "Walls", View::side},
  ParameterGroup{"dash", "Dash", View::side},
  ParameterGroup{"crouch", "Crouch", View::side},
  ParameterGroup{"glide", "Glide", View::side},
  ParameterGroup{"swim", "Swim", View::side},
  ParameterGroup{"slope", "Slopes", View::side},
  ParameterGroup{"ladder", "Ladders", View::side},
  ParameterGroup{"walk", "Walk", View::top},
  ParameterGroup{"hop", "Hop", View::top},
  ParameterGroup{"pit", "Pits"},
  ParameterGroup{"ball", "Balls"},
};

std::vector<Parameter> make_table() { return {
  {.key = "world.tick_rate", .label = "Tick rate", .field = field<&Tuning::world, &WorldTuning::tick_rate>,
   .initial = 60, .unit = Unit::hertz, .slider = {10, 240},
   .help = "Physics steps per second. Higher answers input sooner; drawing is smooth at any rate."},
  {.key = "world.integrator", .label = "Integrator", .field = field<&Tuning::world, &WorldTuning::integrator>,
   .initial = Choice{0}, .choices = integrators,
   .help = "Exact jumps equally high at any tick rate. Euler, which most engines use, jumps higher at lower rates."},
  {.key = "world.tile", .label = "Tile size", .field = field<&Tuning::world, &WorldTuning::tile>,
   .initial = default_tile, .unit = Unit::tile_size, .slider = {8, 128},
   .help = "The tile size these numbers are written for. They are scaled to the tiles of each level."},

  {.key = "player.width", .label = "Width", .field = field<&Tuning::player, &PlayerTuning::width>,
   .initial = 26.0, .unit = Unit::length, .slider = {4, 96}, .limit = body_size,
   .help = "A wider box catches ledges more easily, and fits fewer gaps."},
  {.key = "player.height", .label = "Height", .field = field<&Tuning::player, &PlayerTuning::height>,
   .initial = 34.0, .unit = Unit::length, .slider = {4, 96}, .limit = body_size,
   .help = "A taller box meets ceilings sooner."},

  {.key = "run.speed", .label = "Top speed", .field = field<&Tuning::run, &RunTuning::speed>,
   .initial = 250.0, .unit = Unit::speed, .slider = {0, 800},
   .help = "How fast a held direction runs. It also decides how far a jump carries."},
  {.key = "run.accel", .label = "Acceleration", .field = field<&Tuning::run, &RunTuning::accel>,
   .initial = 2200.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly speed builds on the ground. High is crisp, low is heavy."},
  {.key = "run.decel", .label = "Braking", .field = field<&Tuning::run, &RunTuning::decel>,
   .initial = 2200.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly the player stops with no direction held. Low feels like ice."},
  {.key = "run.turn", .label = "Turning", .field = field<&Tuning::run, &RunTuning::turn>,
   .initial = 2200.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly speed is shed when pushing the other way. Low skids."},
  {.key = "run.air_accel", .label = "Air acceleration", .field = field<&Tuning::run, &RunTuning::air_accel>,
   .initial = 1300.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly speed builds in the air. At 0 a standing jump goes straight up."},
  {.key = "run.air_decel", .label = "Air braking", .field = field<&Tuning::run, &RunTuning::air_decel>,
   .initial = 1300.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly drift dies in the air with no direction held. High makes landings precise."},
  {.key = "run.air_turn", .label = "Air turning", .field = field<&Tuning::run, &RunTuning::air_turn>,
   .initial = 1300.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly a jump can be taken back. Low commits the player to it."},
  {.key = "run.overspeed_decel", .label = "Overspeed drag", .field = field<&Tuning::run, &RunTuning::overspeed_decel>,
   .initial = 1300.0, .unit = Unit::acceleration, .slider = {0, 8000},
   .help = "How quickly speed above the top speed fades while that direction is held. Low rewards momentum."},
  {.key = "run.sprint_speed", .label = "Sprint speed", .field = field<&Tuning::run, &RunTuning::sprint_speed>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 900},
   .help = "Top speed while the sprint button is held; 0 is off."},
  {.key = "run.drag", .label = "Drag", .field = field<&Tuning::run, &RunTuning::drag>,
   .initial = 0.0, .unit = Unit::drag, .slider = {0, 1}, .extra = true,
   .help = "The share of speed that is lost in a second on the ground. For vx *= 0.9, type 0.9/frame; 0 is off."},
  {.key = "run.air_drag", .label = "Air drag", .field = field<&Tuning::run, &RunTuning::air_drag>,
   .initial = 0.0, .unit = Unit::drag, .slider = {0, 1}, .extra = true,
   .help = "The same in the air."},

  {.key = "jump.gravity", .label = "Gravity", .field = field<&Tuning::jump, &JumpTuning::gravity>,
   .initial = 1900.0, .unit = Unit::acceleration, .slider = {200, 6000}, .only_in = View::side,
   .help = "Higher makes jumps lower and quicker. It pulls the balls too."},
  {.key = "jump.speed", .label = "Take-off speed", .field = field<&Tuning::jump, &JumpTuning::speed>,
   .initial = 660.0, .unit = Unit::speed, .slider = {0, 1600}, .only_in = View::side,
   .help = "Upward speed at the start of a jump. Twice the speed jumps four times as high."},
  {.key = "jump.max_fall", .label = "Top fall speed", .field = field<&Tuning::jump, &JumpTuning::max_fall>,
   .initial = 900.0, .unit = Unit::speed, .slider = {50, 2000}, .only_in = View::side,
   .help = "Falling never gets faster than this. Low leaves time to steer on long drops."},
  {.key = "jump.release_gravity_scale", .label = "Release gravity", .field = field<&Tuning::jump, &JumpTuning::release_gravity_scale>,
   .initial = 2.6, .unit = Unit::factor, .slider = {1, 8}, .only_in = View::side,
   .help = "Multiplies gravity while rising with jump let go. Higher makes a tap shorter; 1 is off."},
  {.key = "jump.release_cut", .label = "Release cut", .field = field<&Tuning::jump, &JumpTuning::release_cut>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0, 1}, .limit = Range{0, 1}, .only_in = View::side,
   .help = "Multiplies rising speed once, when jump is let go. 0 stops the rise dead; 1 is off."},
  {.key = "jump.coyote", .label = "Coyote time", .field = field<&Tuning::jump, &JumpTuning::coyote>,
   .initial = 0.1, .unit = Unit::seconds, .slider = {0, 0.4}, .only_in = View::side,
   .help = "A jump still works this long after walking off a ledge. It forgives a late press."},
  {.key = "jump.buffer", .label = "Jump buffer", .field = field<&Tuning::jump, &JumpTuning::buffer>,
   .initial = 0.12, .unit = Unit::seconds, .slider = {0, 0.4},
   .help = "A press waits this long for the landing. It forgives an early press, for hops too."},
  {.key = "jump.fall_gravity_scale", .label = "Fall gravity", .field = field<&Tuning::jump, &JumpTuning::fall_gravity_scale>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0.25, 5}, .only_in = View::side,
   .help = "Multiplies gravity while falling. Above 1 the way down is quicker than the way up, which feels weighty."},
  {.key = "jump.release_cap", .label = "Release cap", .field = field<&Tuning::jump, &JumpTuning::release_cap>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 1000}, .only_in = View::side, .extra = true,
   .help = "With jump let go, the rise is never faster than this. All early releases give much the same hop; 0 is off."},
  {.key = "jump.hold_time", .label = "Hold time", .field = field<&Tuning::jump, &JumpTuning::hold_time>,
   .initial = 0.0, .unit = Unit::seconds, .slider = {0, 0.5}, .only_in = View::side, .extra = true,
   .help = "While jump stays held, take-off speed is kept this long. It makes height follow the press closely; 0 is off."},
  {.key = "jump.apex_speed", .label = "Apex hang below", .field = field<&Tuning::jump, &JumpTuning::apex_speed>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 400}, .only_in = View::side, .extra = true,
   .help = "With jump held and vertical speed under this, apex gravity applies; 0 is off."},
  {.key = "jump.apex_gravity_scale", .label = "Apex gravity", .field = field<&Tuning::jump, &JumpTuning::apex_gravity_scale>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0, 2}, .in_effect = hangs_at_apex, .only_in = View::side, .extra = true,
   .help = "Multiplies gravity near the top of a jump. Under 1 it hangs there, which gives time to aim."},
  {.key = "jump.run_bonus", .label = "Run bonus", .field = field<&Tuning::jump, &JumpTuning::run_bonus>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 400}, .only_in = View::side, .extra = true,
   .help = "Extra take-off speed at full run, and less when slower. It rewards a run-up; 0 is off."},
  {.key = "jump.boost", .label = "Boost", .field = field<&Tuning::jump, &JumpTuning::boost>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 400}, .only_in = View::side, .extra = true,
   .help = "Added sideways at take-off, in the held direction. It makes jumping faster than running; 0 is off."},
  {.key = "jump.air_jumps", .label = "Air jumps", .field = field<&Tuning::jump, &JumpTuning::air_jumps>,
   .initial = 0, .slider = {0, 5}, .only_in = View::side, .extra = true,
   .help = "Extra jumps in the air, given back on landing. 1 is a double jump."},
  {.key = "jump.corner_nudge", .label = "Corner nudge", .field = field<&Tuning::jump, &JumpTuning::corner_nudge>,
   .initial = 0.0, .unit = Unit::length, .slider = {0, 24}, .only_in = View::side, .extra = true,
   .help = "A rising head that clips a corner by at most this much slides around it; 0 is off."},
  {.key = "jump.mover_carry", .label = "Platform momentum", .field = field<&Tuning::jump, &JumpTuning::mover_carry>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0, 2}, .extra = true,
   .help = "The share of a moving platform's sideways and upward speed that a jump from it gains. A hop drifts with a raft by this share."},
  {.key = "jump.keep_carry", .label = "Keep momentum", .field = field<&Tuning::jump, &JumpTuning::keep_carry>,
   .initial = false, .only_in = View::side, .extra = true,
   .help = "Sideways speed from a platform is kept apart until landing. Air braking spares it, so a standing jump comes down on the platform."},
  {.key = "jump.air_jump_scale", .label = "Air jump speed", .field = field<&Tuning::jump, &JumpTuning::air_jump_scale>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0, 2}, .in_effect = jumps_in_air, .only_in = View::side, .extra = true,
   .help = "Multiplies the take-off speed of air jumps."},
  {.key = "jump.fast_fall_scale", .label = "Fast fall", .field = field<&Tuning::jump, &JumpTuning::fast_fall_scale>,
   .initial = 1.0, .unit = Unit::factor, .slider = {1, 5}, .only_in = View::side, .extra = true,
   .help = "Multiplies gravity while falling with Down held; 1 is off."},
  {.key = "jump.side_nudge", .label = "Side nudge", .field = field<&Tuning::jump, &JumpTuning::side_nudge>,
   .initial = 0.0, .unit = Unit::length, .slider = {0, 16}, .only_in = View::side, .extra = true,
   .help = "A sideways move that clips a corner by at most this slips past it, onto a ledge or into a slot."},
  {.key = "jump.drag", .label = "Drag", .field = field<&Tuning::jump, &JumpTuning::drag>,
   .initial = 0.0, .unit = Unit::drag, .slider = {0, 1}, .only_in = View::side, .extra = true,
   .help = "The share of rising or falling speed that is lost in a second; 0 is off."},
  {.key = "jump.drop_through", .label = "Drop through", .field = field<&Tuning::jump, &JumpTuning::drop_through>,
   .initial = true, .only_in = View::side, .extra = true,
   .help = "Down and Jump drops through a one-way platform. A zone can switch it off for one of them."},

  {.key = "wall.slide", .label = "Wall slide", .field = field<&Tuning::wall, &WallTuning::slide>,
   .initial = false,
   .help = "Pushing into a wall slows a fall."},
  {.key = "wall.slide_speed", .label = "Slide speed", .field = field<&Tuning::wall, &WallTuning::slide_speed>,
   .initial = 120.0, .unit = Unit::speed, .slider = {0, 600}, .in_effect = slides_on_walls,
   .help = "The fastest fall while pushing into a wall. At 0 the player clings to it."},
  {.key = "wall.jump", .label = "Wall jump", .field = field<&Tuning::wall, &WallTuning::jump>,
   .initial = false,
   .help = "A jump in the air beside a wall kicks off it."},
  {.key = "wall.jump_speed", .label = "Kick up", .field = field<&Tuning::wall, &WallTuning::jump_speed>,
   .initial = 600.0, .unit = Unit::speed, .slider = {0, 1600}, .in_effect = jumps_off_walls,
   .help = "Upward speed of a wall jump."},
  {.key = "wall.jump_push", .label = "Kick away", .field = field<&Tuning::wall, &WallTuning::jump_push>,
   .initial = 300.0, .unit = Unit::speed, .slider = {0, 800}, .in_effect = jumps_off_walls,
   .help = "Sideways speed of a wall jump. Low lets one wall be climbed alone."},
  {.key = "wall.lock_time", .label = "Steering lock", .field = field<&Tuning::wall, &WallTuning::lock_time>,
   .initial = 0.15, .unit = Unit::seconds, .slider = {0, 0.5}, .in_effect = jumps_off_walls,
   .help = "Steering is ignored this long after a wall jump, so that the kick is felt."},
  {.key = "wall.reach", .label = "Reach", .field = field<&Tuning::wall, &WallTuning::reach>,
   .initial = 3.0, .unit = Unit::length, .slider = {0, 24}, .in_effect = jumps_off_walls,
   .help = "How far from a wall a wall jump still works. More forgives turning away early."},
  {.key = "wall.cling_time", .label = "Cling time", .field = field<&Tuning::wall, &WallTuning::cling_time>,
   .initial = 0.0, .unit = Unit::seconds, .slider = {0, 0.5},
   .help = "The player stays on a wall this long after steering away, which leaves time to jump off it."},
  {.key = "wall.ledge_grab", .label = "Ledge grab", .field = field<&Tuning::wall, &WallTuning::ledge_grab>,
   .initial = false,
   .help = "Falling past a ledge while pushing toward it hangs there. Jump or Up leaves upward, and Down lets go."},
  {.key = "wall.climb_speed", .label = "Climb speed", .field = field<&Tuning::wall, &WallTuning::climb_speed>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 400},
   .help = "Up and Down climb a wall that the player pushes into; 0 is off. A zone can switch it on for marked walls."},
  {.key = "wall.climb_time", .label = "Climb time", .field = field<&Tuning::wall, &WallTuning::climb_time>,
   .initial = 0.0, .unit = Unit::seconds, .slider = {0, 5}, .in_effect = climbs_walls,
   .help = "How long the player can climb between two landings; 0 is endless."},

  {.key = "dash.enabled", .label = "Dash", .field = field<&Tuning::dash, &DashTuning::enabled>,
   .initial = false,
   .help = "X or Shift dashes. Unless dashes are only sideways, Up then aims instead of jumping."},
  {.key = "dash.speed", .label = "Speed", .field = field<&Tuning::dash, &DashTuning::speed>,
   .initial = 700.0, .unit = Unit::speed, .slider = {0, 2000}, .in_effect = dashes,
   .help = "How fast a dash goes. Times its duration, that is its length."},
  {.key = "dash.time", .label = "Duration", .field = field<&Tuning::dash, &DashTuning::time>,
   .initial = 0.15, .unit = Unit::seconds, .slider = {0.02, 0.5}, .in_effect = dashes,
   .help = "How long a dash lasts, free of gravity and steering."},
  {.key = "dash.end_speed", .label = "End speed", .field = field<&Tuning::dash, &DashTuning::end_speed>,
   .initial = 250.0, .unit = Unit::speed, .slider = {0, 1000}, .in_effect = dashes,
   .help = "The speed left when a dash ends. Low stops dead; high flows on."},
  {.key = "dash.cooldown", .label = "Cooldown", .field = field<&Tuning::dash, &DashTuning::cooldown>,
   .initial = 0.2, .unit = Unit::seconds, .slider = {0, 1.5}, .in_effect = dashes,
   .help = "The least time from the start of one dash to the next."},
  {.key = "dash.directions", .label = "Directions", .field = field<&Tuning::dash, &DashTuning::directions>,
   .initial = Choice{0}, .choices = dash_directions, .in_effect = dashes,
   .help = "Which ways a dash can go. With four, sideways wins a diagonal."},
  {.key = "dash.count", .label = "Dashes in the air", .field = field<&Tuning::dash, &DashTuning::count>,
   .initial = 1, .slider = {1, 4}, .limit = Range{1, 100}, .in_effect = dashes,
   .help = "How many dashes each stay in the air allows."},

  {.key = "crouch.height", .label = "Crouched height", .field = field<&Tuning::crouch, &CrouchTuning::height>,
   .initial = 0.0, .unit = Unit::length, .slider = {0, 64},
   .help = "Down on the ground lowers the hitbox to this. The player stands up only where there is room; 0 is off."},
  {.key = "crouch.speed", .label = "Crawl speed", .field = field<&Tuning::crouch, &CrouchTuning::speed>,
   .initial = 80.0, .unit = Unit::speed, .slider = {0, 400}, .in_effect = crouches,
   .help = "Top speed while crouched. A player who is faster slides."},
  {.key = "crouch.slide_decel", .label = "Slide braking", .field = field<&Tuning::crouch, &CrouchTuning::slide_decel>,
   .initial = 400.0, .unit = Unit::acceleration, .slider = {0, 4000}, .in_effect = crouches,
   .help = "How quickly a slide loses speed. Slopes pull it too, so a steep one keeps it going."},

  {.key = "glide.fall_speed", .label = "Glide", .field = field<&Tuning::glide, &GlideTuning::fall_speed>,
   .initial = 0.0, .unit = Unit::speed, .slider = {0, 600},
   .help = "Holding jump in a fall limits it to this speed; 0 is off."},

  {.key = "swim.speed", .label = "Swim speed", .field = field<&Tuning::swim, &SwimTuning::speed>,
   .initial = 140.0, .unit = Unit::speed, .slider = {0, 600},
   .help = "Top speed in a zone of water, in any direction. At 0 the player does not swim."},
  {.key = "swim.accel", .label = "Acceleration", .field = field<&Tuning::swim, &SwimTuning::accel>,
   .initial = 700.0, .unit = Unit::acceleration, .slider = {0, 4000}, .in_effect = swims,
   .help = "How quickly speed builds and fades in water."},
  {.key = "swim.stroke", .label = "Stroke", .field = field<&Tuning::swim, &SwimTuning::stroke>,
   .initial = 260.0, .unit = Unit::speed, .slider = {0, 800}, .in_effect = swims,
   .help = "The upward speed that a press of jump gives under water. Strokes never run out."},
  {.key = "swim.sink_speed", .label = "Sink speed", .field = field<&Tuning::swim, &SwimTuning::sink_speed>,
   .initial = 50.0, .unit = Unit::speed, .slider = {0, 400}, .in_effect = swims,
   .help = "How fast the player sinks with neither Up nor Down held."},
  {.key = "swim.exit_speed", .label = "Jump out", .field = field<&Tuning::swim, &SwimTuning::exit_speed>,
   .initial = 520.0, .unit = Unit::speed, .slider = {0, 1600}, .in_effect = swims,
   .help = "The upward speed of a jump with the head above water. It decides how high a bank may be."},

  {.key = "slope.max_angle", .label = "Steepest floor", .field = field<&Tuning::slope, &SlopeTuning::max_angle>,
   .initial = 50.0, .unit = Unit::angle, .slider = {0, 85},
   .help = "Up to and including this angle, a slope is floor. A steeper one is a wall, and the player slides down it."},
  {.key = "slope.uphill_scale", .label = "Uphill speed", .field = field<&Tuning::slope, &SlopeTuning::uphill_scale>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0, 2},
   .help = "Multiplies top speed up a slope of 45 degrees, and other slopes by their angle. At 1, vx is as on the flat."},
  {.key = "slope.downhill_scale", .label = "Downhill speed", .field = field<&Tuning::slope, &SlopeTuning::downhill_scale>,
   .initial = 1.0, .unit = Unit::factor, .slider = {0, 2},
   .help = "The same for running down."},
  {.key = "slope.pull", .label = "Slope pull", .field = field<&Tuning::slope, &SlopeTuning::pull>,
   .initial = 0.0, .unit = Unit::acceleration, .slider = {0, 3000},
   .help = "Times the sine of the angle, it pulls the player down along the ground. Hills then give and take speed."},

  {.key = "ladder.speed", .label = "Climb speed", .field = field<&Tuning::ladder, &LadderTuning::speed>,
   .initial = 150.0, .unit = Unit::speed, .slider = {0, 500},
   .help = "How fast the player moves on a ladder. A rise that is faster than this cannot grab one."},
  {.key = "ladder.through_floors", .label = "Through floors", .field = field<&Tuning::ladder, &LadderTuning::through_floors>,
   .initial = false,
   .help = "A ladder leads through a solid floor that it crosses, if it goes on below for the player's height."},

  {.key = "walk.model", .label = "Model", .field = field<&Tuning::walk, &WalkTuning::model>,
   .initial = Choice{0}, .choices = walk_models,
   .help = "Smooth builds up and loses speed. Constant starts and stops at once."},
  {.key = "walk.speed", .label = "Top speed", .field = field<&Tuning::walk, &WalkTuning::speed>,
   .initial = 250.0, .unit = Unit::speed, .slider = {0, 800},
   .help = "How fast a held direction walks. It also decides how far a hop carries."},
  {.key = "walk.accel", .label = "Acceleration", .field = field<&Tuning::walk, &WalkTuning::accel>,
   .initial = 1200.0, .unit = Unit::acceleration, .slider = {0, 8000}, .in_effect = walks_smoothly,
   .help = "How quickly speed builds and turns. Low swings wide around corners."},
  {.key = "walk.friction", .label = "Friction", .field = field<&Tuning::walk, &WalkTuning::friction>,
   .initial = 800.0, .unit = Unit::acceleration, .slider = {0, 8000}, .in_effect = walks_smoothly,
   .help = "How quickly the player stops with no direction held. Low feels like ice."},
  {.key = "walk.normalize", .label = "Even diagonals", .field = field<&Tuning::walk, &WalkTuning::normalize>,
   .initial = true,
   .help = "Off shows a common bug: two keys at once push 41% harder than one."},
  {.key = "walk.turn", .label = "Turn grip", .field = field<&Tuning::walk, &WalkTuning::turn>,
   .initial = 0.0, .unit = Unit::acceleration, .slider = {0, 8000}, .in_effect = walks_smoothly,
   .help = "Extra braking of the velocity that is not along the input. High makes turns crisp."},
  {.key = "walk.corner_slide", .label = "Corner slide", .field = field<&Tuning::walk, &WalkTuning::corner_slide>,
   .initial = 0.0, .unit = Unit::length, .slider = {0, 16},
   .help = "Walking into a corner by at most this slides around it, as into a doorway."},
  {.key = "walk.width", .label = "Hitbox width", .field = field<&Tuning::walk, &WalkTuning::width>,
   .initial = 24.0, .unit = Unit::length, .slider = {4, 96}, .limit = body_size,
   .help = "A wider box needs wider ledges, and bridges narrow pits."},
  {.key = "walk.height", .label = "Hitbox height", .field = field<&Tuning::walk, &WalkTuning::height>,
   .initial = 24.0, .unit = Unit::length, .slider = {4, 96}, .limit = body_size,
   .help = "The box's size from the top of the screen to the bottom."},

  {.key = "hop.time", .label = "Air time", .field = field<&Tuning::hop, &HopTuning::time>,
   .initial = 0.3, .unit = Unit::seconds, .slider = {0.05, 1},
   .help = "How long a hop is safe from pits. Longer clears wider ones."},
  {.key = "hop.height", .label = "Height", .field = field<&Tuning::hop, &HopTuning::height>,
   .initial = 16.0, .unit = Unit::length, .slider = {0, 64},
   .help = "How high a hop is drawn above its shadow. It changes only the look."},

  {.key = "pit.curve", .label = "Strength over contact time", .field = field<&Tuning::pit, &PitTuning::curve>,
   .initial = Curve{{{0, 0}, {0.1, 0}, {0.1, 0.5}, {0.9, 0.5}, {0.9, 3}}},
   .help = "At 0 the player is free (grace). Under 1 they are slowed and can still get out (slip). From 1 they are lost (doomed)."},
  {.key = "pit.struggle_speed", .label = "Struggle speed", .field = field<&Tuning::pit, &PitTuning::struggle_speed>,
   .initial = 90.0, .unit = Unit::speed, .slider = {0, 400},
   .help = "The player's speed while slipping, and the pull of a pit at strength 1."},
  {.key = "pit.grid", .label = "Samples per side", .field = field<&Tuning::pit, &PitTuning::grid>,
   .initial = 4, .slider = {2, 10}, .limit = Range{2, PitTuning::max_grid},
   .help = "How many points across the box feel for pits. More follow round and small pits better."},
  {.key = "pit.variance", .label = "Wobble", .field = field<&Tuning::pit, &PitTuning::variance>,
   .initial = 0.5, .slider = {0, 2},
   .help = "Random extra weight on each sample. At 0 a player can balance between two pits."},
  {.key = "pit.cover", .label = "Deep from", .field = field<&Tuning::pit, &PitTuning::cover>,
   .initial = 0.55, .unit = Unit::share, .slider = {0, 1},
   .help = "The share of samples inside a pit that counts as deep. Deep skips the grace time, and teeters."},
  {.key = "pit.catch", .label = "Teeter time", .field = field<&Tuning::pit, &PitTuning::catch_time>,
   .initial = 0.3, .unit = Unit::seconds, .slider = {0, 1},
   .help = "How long the lip holds a deep player. It gives someone who ran in time to turn back."},
  {.key = "pit.forget", .label = "Forget after", .field = field<&Tuning::pit, &PitTuning::forget>,
   .initial = 0.3, .unit = Unit::seconds, .slider = {0, 2},
   .help = "Time on safe ground before contact time resets. At 0, tapping in and out is never punished."},
  {.key = "pit.timeout", .label = "Doomed for at most", .field = field<&Tuning::pit, &PitTuning::timeout>,
   .initial = 0.4, .unit = Unit::seconds, .slider = {0, 2},
   .help = "A doomed player who has not been pulled all the way in falls after this long."},

  {.key = "ball.gravity_scale", .label = "Gravity", .field = field<&Tuning::ball, &BallTuning::gravity_scale>,
   .initial = 0.5, .unit = Unit::factor, .slider = {0, 2}, .only_in = View::side,
   .help = "The balls' share of the player's gravity. Low floats like a beach ball."},
  {.key = "ball.bounce", .label = "Bounce", .field = field<&Tuning::ball, &BallTuning::bounce>,
   .initial = 0.82, .unit = Unit::share, .slider = {0, 1}, .in_effect = uses_ball_bounce,
   .help = "The share of speed kept off floors, ceilings and other balls. At 1 a ball never loses height."},
  {.key = "ball.wall_bounce", .label = "Wall bounce", .field = field<&Tuning::ball, &BallTuning::wall_bounce>,
   .initial = 1.0, .unit = Unit::share, .slider = {0, 1},
   .help = "The share of speed kept off walls. In top view every solid is a wall."},
  {.key = "ball.kick_below", .label = "Kick below", .field = field<&Tuning::ball, &BallTuning::kick_below>,
   .initial = 120.0, .unit = Unit::speed, .slider = {0, 600}, .only_in = View::side,
   .help = "A ball that leaves a floor slower than this is launched again. At 0 balls come to rest."},
  {.key = "ball.kick_speed", .label = "Kick speed", .field = field<&Tuning::ball, &BallTuning::kick_speed>,
   .initial = 620.0, .unit = Unit::speed, .slider = {0, 1600}, .in_effect = kicks_balls, .only_in = View::side,
   .help = "How fast a tired ball is launched again."},
  {.key = "ball.wind", .label = "Wind", .field = field<&Tuning::ball, &BallTuning::wind>,
   .initial = 0.0, .unit = Unit::force, .slider = {-2000, 2000},
   .help = "A force to the right, given as what it does to a ball of mass 1. Heavy balls feel it less."},
  {.key = "ball.collide", .label = "Collide", .field = field<&Tuning::ball, &BallTuning::collide>,
   .initial = false,
   .help = "Balls bounce off each other and off the player. They never move the player."},
};}
// clang-format on

}  // namespace

std::span<const Parameter> parameters() {
  static const std::vector<Parameter> table = make_table();
  return table;
}

std::span<const ParameterGroup> parameter_groups() {
  return groups;
}

}  // namespace jumplab
