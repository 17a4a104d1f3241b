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
  hurt,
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
    {Pose::hurt, "hurt", Pose::fall, "death die dead hurt hit"},
});

constexpr const PoseInfo& info_of(Pose pose) {
  return poses.at(static_cast<std::size_t>(pose));
}

// A project's [hero] table.
struct HeroSpec {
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
};

// Each sprite faces right, and has its feet at the origin. There is at least the idle one.
using Hero = std::map<Pose, Sprite>;

struct LoadedHero {
  std::map<Pose, LoadedSprite> sprites;
  std::string image_path;  // Of its first frame.

  const LoadedSprite& sprite_for(Pose pose) const {
    while (!sprites.contains(pose) && pose != Pose::idle) pose = info_of(pose).stand_in;
    return sprites.at(pose);
  }
};

}  // namespace jumplab
