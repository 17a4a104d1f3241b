#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/art/image_store.h"

namespace jumplab {

// What the player looks to be doing.
// clang-format off
enum class Pose {
  idle, run, jump, fall, air_jump, land, skid, teeter, crouch, dash, wall, hang, climb, swim, glide,
  hurt, idle_up, idle_down, run_up, run_down,
};
// clang-format on

struct PoseInfo {
  Pose pose{};
  std::string_view key;    // In a project.
  Pose stand_in{};         // For a hero who has no animation for it.
  std::string_view words;  // In the name of an animation that shows it, the likeliest first.
};

inline constexpr auto poses = std::to_array<PoseInfo>({
    {Pose::idle, "idle", Pose::idle, "idle stand standing default"},
    {Pose::run, "run", Pose::idle, "run running walk walking move"},
    {Pose::jump, "jump", Pose::idle, "jump jumping jumpup rise air"},
    {Pose::fall, "fall", Pose::jump, "fall falling jumpdown"},
    {Pose::air_jump, "air_jump", Pose::jump, "doublejump airjump flip"},
    {Pose::land, "land", Pose::idle, "land landing"},
    {Pose::skid, "skid", Pose::run, "skid turn brake"},
    {Pose::teeter, "teeter", Pose::idle, "teeter balance"},
    {Pose::crouch, "crouch", Pose::idle, "crouch duck crawl"},
    {Pose::dash, "dash", Pose::run, "dash roll"},
    {Pose::wall, "wall", Pose::fall, "wallslide wall cling walljump"},
    {Pose::hang, "hang", Pose::wall, "hang ledge grab"},
    {Pose::climb, "climb", Pose::run, "climb climbing ladder"},
    {Pose::swim, "swim", Pose::run, "swim swimming"},
    {Pose::glide, "glide", Pose::fall, "glide float"},
    {Pose::hurt, "hurt", Pose::idle, "death die dead hurt hit"},
    {Pose::idle_up, "idle_up", Pose::idle, "idleback idlenorth"},
    {Pose::idle_down, "idle_down", Pose::idle, "idlefront idlesouth"},
    {Pose::run_up, "run_up", Pose::run, "walkup walkback runback walknorth"},
    {Pose::run_down, "run_down", Pose::run, "walkdown walkfront runfront walksouth"},
});

constexpr const PoseInfo& info_of(Pose pose) {
  return poses.at(static_cast<std::size_t>(pose));
}

// A project's [hero] table.
struct HeroSpec {
  static constexpr Range frame_sides{1, max_image_side};
  static constexpr Range scales{0.001, 1000};
  static constexpr Range offsets{-10'000, 10'000};
  static constexpr Range rates{0.1, 1000};

  FileRef sprite;
  std::optional<Vec2> frame;  // The size of a sheet's frames. Else it is guessed.
  Vec2 margin;                // Before a sheet's first frame.
  double scale = 1;
  Vec2 offset;
  bool faces_left = false;
  std::optional<double> fps;
  // An animation's name, or frames as in "4-9, 12". The others are matched by name.
  std::map<Pose, std::string> chosen;

  bool operator==(const HeroSpec&) const = default;
};

struct NamedSprite {
  std::string name;
  Sprite sprite;
};

// What a hero's file holds, of whatever kind it is.
struct HeroSheet {
  std::vector<NamedSprite> animations;
  std::vector<Frame> frames;      // As they are numbered.
  std::optional<Vec2> grid;       // The size of the frames, if they were cut from one image.
  bool stands_on_origin = false;  // Else their feet are found by their pixels.
  // Of a Godot player.
  std::optional<Vec2> hitbox;
  std::optional<std::uint32_t> collision_mask;

  // The animation that each pose gets by its name.
  std::map<Pose, std::string> matches() const;
};

struct Hero {
  // Each faces right, and has its feet at the origin. There is at least the idle one.
  std::map<Pose, LoadedSprite> sprites;
  Vec2 size;               // Of its hitbox, or else of its figure.
  std::string image_path;  // Of its first frame.

  Pose stand_in_for(Pose pose) const {
    while (!sprites.contains(pose) && pose != Pose::idle) pose = info_of(pose).stand_in;
    return pose;
  }
};

// Throws if a choice names nothing, or an image does not load.
Hero make_hero(const HeroSheet& sheet, const HeroSpec& spec, ImageStore& images);

}  // namespace jumplab
