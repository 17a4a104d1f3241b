#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "physics/base/ticks.h"

// Each value's unit, range, default and meaning stand in its row of parameter_table.cpp.

namespace jumplab {

struct CurvePoint {
  double time = 0;
  double strength = 0;

  bool operator==(const CurvePoint&) const = default;
};

// A pit's strength over contact time: straight lines between points, flat before and after them.
// Of two points at one time, the later holds from that time on.
struct Curve {
  static constexpr std::size_t max_points = 64;
  static constexpr double max_time = 60;
  static constexpr double max_strength = 100;

  std::vector<CurvePoint> points;  // At least one, in order of time.

  double at(double time) const;
  std::optional<Ticks> first_tick_above_zero(int tick_rate) const;

  bool operator==(const Curve&) const = default;
};

enum class Integrator { exact, euler };
enum class WalkModel { smooth, constant };
enum class DashDirections { eight, four, sideways };

struct WorldTuning {
  int tick_rate{};
  Integrator integrator{};
  double tile{};
  bool operator==(const WorldTuning&) const = default;
};

struct PlayerTuning {
  double width{};
  double height{};
  bool operator==(const PlayerTuning&) const = default;
};

struct RunTuning {
  double speed{};
  double accel{};
  double decel{};
  double turn{};
  double air_accel{};
  double air_decel{};
  double air_turn{};
  double overspeed_decel{};
  double sprint_speed{};
  double drag{};
  double air_drag{};
  bool operator==(const RunTuning&) const = default;
};

struct JumpTuning {
  double gravity{};
  double speed{};
  double max_fall{};
  double release_gravity_scale{};
  double release_cut{};
  double coyote{};
  double buffer{};
  double fall_gravity_scale{};
  double release_cap{};
  double hold_time{};
  double apex_speed{};
  double apex_gravity_scale{};
  double run_bonus{};
  double boost{};
  int air_jumps{};
  double corner_nudge{};
  double mover_carry{};
  bool keep_carry{};
  double air_jump_scale{};
  double fast_fall_scale{};
  double side_nudge{};
  double drag{};
  bool drop_through{};
  bool operator==(const JumpTuning&) const = default;
};

struct WallTuning {
  bool slide{};
  double slide_speed{};
  bool jump{};
  double jump_speed{};
  double jump_push{};
  double lock_time{};
  double reach{};
  double cling_time{};
  bool ledge_grab{};
  double climb_speed{};
  double climb_time{};
  bool operator==(const WallTuning&) const = default;
};

struct DashTuning {
  bool enabled{};
  double speed{};
  double time{};
  double end_speed{};
  double cooldown{};
  DashDirections directions{};
  int count{};
  bool operator==(const DashTuning&) const = default;
};

struct CrouchTuning {
  double height{};
  double speed{};
  double slide_decel{};
  bool operator==(const CrouchTuning&) const = default;
};

struct GlideTuning {
  double fall_speed{};
  bool operator==(const GlideTuning&) const = default;
};

struct SwimTuning {
  double speed{};
  double accel{};
  double stroke{};
  double sink_speed{};
  double exit_speed{};
  bool operator==(const SwimTuning&) const = default;
};

struct SlopeTuning {
  double max_angle{};
  double uphill_scale{};
  double downhill_scale{};
  double pull{};

  bool operator==(const SlopeTuning&) const = default;
};

struct LadderTuning {
  double speed{};
  bool through_floors{};

  bool operator==(const LadderTuning&) const = default;
};

struct WalkTuning {
  WalkModel model{};
  double width{};
  double height{};
  double speed{};
  double accel{};
  double friction{};
  bool normalize{};
  double turn{};
  double corner_slide{};
  bool operator==(const WalkTuning&) const = default;
};

struct HopTuning {
  double time{};
  double height{};
  bool operator==(const HopTuning&) const = default;
};

struct PitTuning {
  static constexpr int max_grid = 16;

  Curve curve;
  double struggle_speed{};
  int grid{};
  double variance{};
  double cover{};
  double catch_time{};
  double forget{};
  double timeout{};
  bool operator==(const PitTuning&) const = default;
};

struct BallTuning {
  double gravity_scale{};
  double bounce{};
  double wall_bounce{};
  double kick_below{};
  double kick_speed{};
  double wind{};
  bool collide{};
  bool operator==(const BallTuning&) const = default;
};

struct Tuning {
  Tuning();  // The defaults.

  WorldTuning world;
  PlayerTuning player;
  RunTuning run;
  JumpTuning jump;
  WallTuning wall;
  DashTuning dash;
  CrouchTuning crouch;
  GlideTuning glide;
  SwimTuning swim;
  SlopeTuning slope;
  LadderTuning ladder;
  WalkTuning walk;
  HopTuning hop;
  PitTuning pit;
  BallTuning ball;

  // The same feel, written for another tile size.
  Tuning for_tile(double tile) const;

  bool operator==(const Tuning&) const = default;
};

}  // namespace jumplab
