#pragma once

#include <vector>

#include "physics/player/player_tick.h"

namespace jumplab {

// The phases of a tick in side view. Top view meets the movers too.

// Movers have taken their place for this tick: they carry a rider, push whom they meet, and crush
// whom they pin.
void meet_movers(PlayerTick& tick);

// Ends a dash whose time is up, starts one on a press, and sets the velocity while one lasts.
void dash(PlayerTick& tick);
// A dash is used up only once it has been off the ground.
void count_dash_in_air(Player& player);

// Ends a crouch that is no longer wanted, if there is room.
void stand_up(PlayerTick& tick);
void crouch(PlayerTick& tick);
// Returns whether one who is crouched is too fast to steer. It has then changed vx.
bool slide(PlayerTick& tick);

// Starts or ends their swimming, and returns whether they swim.
bool enter_water(PlayerTick& tick);
// It takes the place of running, jumping and falling. Returns their own move.
Vec2 swim(PlayerTick& tick);

// Steers vx, unless a dash or a wall jump has taken the steering away.
void run(PlayerTick& tick);

// Spends a live press on the first of these that is possible: a drop through a one-way platform,
// a ground or coyote jump, a jump from a hold, a wall jump, an air jump. So a press never costs an
// air jump where something free would do. Returns which it was.
std::optional<Event> jump(PlayerTick& tick);

// What is not there for a player who has just dropped through it: a run downhill would bring the
// feet back above it, and a lift would sink past them. It ends the drop when that is due.
std::vector<ObstacleId> dropped_surface(Player& player, const Stage& stage,
                                        const Surroundings& around);

// What letting go of the button does to a rise.
void release_jump(PlayerTick& tick);

// Ends what is left of a throw once the rise is over, and sees a climb up to its ledge.
void keep_throw_going(PlayerTick& tick);
// The upward speed that takes them so high, under the gravity where they are.
double speed_to_rise(const PlayerTick& tick, double height);

// Adds gravity to vy, as the hold, the apex, the release and the fall scale it.
void fall(PlayerTick& tick);

// Sets vy for a player who climbs a wall, or limits the fall of one who slides on it or glides.
void check_fall(PlayerTick& tick);
// Whether they are flush with a wall on that side. They follow one that recedes.
bool stays_against_wall(PlayerTick& tick, double heading);
// Returns whether they climb one, on Up or Down.
bool climb_wall(PlayerTick& tick);

// For a head that is flush under `ceiling`: slides sideways around its corner, if that is near
// enough and the way is free. Returns whether it did.
bool nudge_around_corner(PlayerTick& tick, const Contact& ceiling);

// The same for a sideways move that `wall` has stopped.
bool nudge_past_wall(PlayerTick& tick, const Contact& wall);

// Keeps the steering toward a wall for a while after the player has turned it away.
void cling_to_wall(PlayerTick& tick);

// Hangs from a ledge that the hands would pass in a fall of `distance`. Returns whether it did.
bool grab_ledge(PlayerTick& tick, double distance);
// Returns whether they stay hanging through this tick.
bool hang(PlayerTick& tick);

// Takes hold of a ladder on Up or Down, and moves on it. Returns whether that was the whole tick.
bool climb(PlayerTick& tick);
// Returns whether their ladder has them inside a floor. They can then only go on up or down.
bool climb_through_floor(PlayerTick& tick);

// Takes `floor` as their ground, and lands if they were in the air.
void stand_on(PlayerTick& tick, const Contact& floor);

// Runs them in their order.
void step_side(PlayerTick& tick);

}  // namespace jumplab
