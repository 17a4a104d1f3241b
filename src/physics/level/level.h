#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "physics/base/view.h"
#include "physics/geometry/geometry.h"
#include "physics/tuning/parameter.h"

namespace jumplab {

enum class Ease { sine, linear };
constexpr auto words_of(Ease /*type*/) {
  return std::to_array<std::string_view>({"sine", "linear"});
}

// A box that goes from its place along a path and back, or round it. Where it is depends on the
// level's time alone, so it has no state.
struct Mover {
  Rect rect;
  Vec2 travel;  // The one stop of a mover with no `path`.
  double period = 4;
  double phase = 0;  // A share of the period.
  bool one_way = false;
  std::vector<Vec2> path;  // Its stops, as offsets from its place.
  Ease ease = Ease::sine;
  bool loop = false;   // From the last stop it goes straight to the start.
  bool hurts = false;  // It is then no obstacle.
  double bounce = 0;   // The upward speed that it gives a player who comes down on it.

  std::span<const Vec2> stops() const { return path.empty() ? std::span(&travel, 1) : path; }
  std::span<Vec2> stops() { return path.empty() ? std::span(&travel, 1) : path; }

  Box box_at(double time) const;
  Box path_bounds() const;

  bool operator==(const Mover&) const = default;
};

// May be concave. Where edges cross, the even-odd rule decides what is inside.
struct Polygon {
  std::vector<Vec2> corners;

  bool operator==(const Polygon&) const = default;
};

using PitShape = std::variant<Rect, Circle, Polygon>;

Box bounds(const PitShape& shape);
bool encloses(const Polygon& polygon, Vec2 point);
// A point within `margin` of the edge is inside.
bool contains(const PitShape& shape, Vec2 point, double margin = 0);

// A solid polygon in either winding, or a line that stops only what comes from above.
struct Slope {
  Polygon outline;
  bool one_way = false;  // Its last corner is then not joined to its first.

  std::size_t edge_count() const { return outline.corners.size() - (one_way ? 1 : 0); }
  std::pair<Vec2, Vec2> edge(std::size_t index) const {
    const std::vector<Vec2>& corners = outline.corners;
    return {corners[index], corners[index + 1 < corners.size() ? index + 1 : 0]};
  }

  bool operator==(const Slope&) const = default;
};

enum class BlockKind { solid, one_way, hazard };
constexpr auto words_of(BlockKind /*type*/) {
  return std::to_array<std::string_view>({"solid", "one_way", "hazard"});
}

enum class Breaking { never, dash, touch };
constexpr auto words_of(Breaking /*type*/) {
  return std::to_array<std::string_view>({"never", "dash", "touch"});
}

// A box that is there only while each of its conditions holds. Times are in seconds.
struct Block {
  Rect rect;
  BlockKind kind{};
  std::string until;  // Flags.
  std::string after;
  std::optional<double> crumble;  // From when the player first stands on it or clings to it.
  Breaking breaks{};
  double returns = 0;  // After it crumbled or broke. At 0 only a death brings it back.
  double period = 0;
  double on = 0.5;  // The share of each period for which it is there.
  double phase = 0;

  double share_of_period(double time) const {
    const double turns = time / period + phase;
    return turns - std::floor(turns);
  }
  bool operator==(const Block&) const = default;
};

// A key, a switch, an ability or a refill. Those with the same flag are one: to take one takes all.
struct Pickup {
  Rect rect;
  std::string flag;
  std::vector<Setting> set;  // As a zone's, for the rest of the run.
  bool refill = false;
  double returns = 0;
  bool required = false;  // Only for verdicts.

  bool operator==(const Pickup&) const = default;
};

// A place with a feel of its own, such as ice, water or wind. It acts while the player's box
// overlaps it.
struct Zone {
  Rect rect;
  // Both are in the order of the parameters.
  std::vector<Setting> scale;  // Factors on the tuning's values.
  std::vector<Setting> set;    // Values, in the level's pixels.
  Vec2 flow;                   // A velocity that moves the player, but that they do not keep.
  bool water = false;
  bool ground_only = false;
  std::string after;  // The flag that it waits for.

  // The clock, the body and the balls are the same everywhere.
  static bool can_change(const Parameter& parameter) {
    const std::string_view group = parameter.group();
    return group != "world" && group != "player" && group != "ball" &&
           parameter.key != "walk.width" && parameter.key != "walk.height" &&
           !std::holds_alternative<Curve>(parameter.initial);
  }

  bool operator==(const Zone&) const = default;
};

// The name or path by which one file refers to another. Empty if it does not.
struct FileRef {
  std::string name;
  int line = 0;  // Only for messages.

  bool empty() const { return name.empty(); }
  bool operator==(const FileRef& other) const { return name == other.name; }
};

struct Sign {
  Vec2 at;
  std::string text;

  bool operator==(const Sign&) const = default;
};

// A named place that the menu can jump to.
struct Station {
  std::string name;
  Vec2 at;

  bool operator==(const Station&) const = default;
};

// A room of a world, or a door. The tick knows neither.
struct NamedArea {
  std::string name;
  Rect rect;

  bool operator==(const NamedArea&) const = default;
};

// It sets each part of the velocity for which its own is not zero.
struct Spring {
  Rect rect;
  Vec2 velocity;

  Vec2 launch(Vec2 arriving) const {
    return {velocity.x != 0 ? velocity.x : arriving.x, velocity.y != 0 ? velocity.y : arriving.y};
  }

  bool operator==(const Spring&) const = default;
};

// What a ball is made of, apart from where it is.
struct BallBody {
  double radius = 10;
  double mass = 1;
  std::optional<double> bounce;  // Else the tuning's.
  bool gravity = true;

  bool operator==(const BallBody&) const = default;
};

// One or more balls that a level starts with.
struct BallGroup {
  Rect area;  // The seed places their centres in it. A single point has no size.
  int count = 1;
  Vec2 velocity;
  std::optional<Range> random_speed;  // Added sideways in side view, any way in top view.
  BallBody body;

  bool operator==(const BallGroup&) const = default;
};

// What a level looks like. The physics never reads it.
enum class Scenery { lab, meadow, dungeon, summit };
inline constexpr auto scenery_names =
    std::to_array<std::string_view>({"lab", "meadow", "dungeon", "summit"});

// What an import could not tell from a map. No verdict is given that rests on one.
enum class Doubt { no_spawn, several_spawns, several_exits };
inline constexpr auto doubt_names =
    std::to_array<std::string_view>({"no_spawn", "several_spawns", "several_exits"});

// A level as its file describes it. Terrain adds what makes it quick to query.
struct Level {
  std::string name;
  std::string description;
  View view = View::side;
  Scenery scenery = Scenery::lab;
  Vec2 size;
  double tile = default_tile;
  Vec2 spawn;
  std::vector<Rect> solids;
  std::vector<Rect> one_ways;
  std::vector<Mover> movers;
  std::vector<Rect> hazards;
  std::vector<Vec2> coins;
  std::vector<Vec2> checkpoints;
  std::optional<Rect> goal;
  std::vector<PitShape> pits;
  std::vector<Sign> signs;
  std::vector<Station> stations;
  std::vector<BallGroup> balls;
  std::vector<Slope> slopes;
  std::vector<Rect> ladders;
  std::vector<Spring> springs;
  std::vector<Zone> zones;
  std::vector<Block> blocks;
  std::vector<Pickup> pickups;
  std::vector<std::string> goal_needs;  // Flags.
  std::vector<NamedArea> doors;         // Where one enters or leaves a room.
  std::vector<NamedArea> rooms;
  FileRef tuning;  // The preset or file that it was made for.
  FileRef next;    // The level that follows its goal.
  std::vector<Doubt> doubts;

  bool doubts_include(Doubt doubt) const { return std::ranges::count(doubts, doubt) > 0; }
  Box bounds() const { return {0, 0, size.x, size.y}; }
  Circle coin_circle(Vec2 centre) const { return {centre, tile / 4}; }
  Box checkpoint_box(Vec2 point) const {
    return view == View::side ? Box::around(point - Vec2{0, tile}, {tile / 2, tile})
                              : Box::around(point, {tile / 2, tile / 2});
  }
  bool operator==(const Level&) const = default;
};

}  // namespace jumplab
