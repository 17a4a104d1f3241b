#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "physics/level/terrain.h"

namespace jumplab {

// What a run has changed in its level. It is a value, but copies share their data until one of them
// changes. So it costs a pointer however much it holds, and nothing in a level with no state.
class LevelState {
 public:
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is all zeros.
  static const LevelState untouched;

  const Flags& flags() const { return data().flags; }
  bool has(FlagId flag) const { return data_ && std::ranges::binary_search(data_->flags, flag); }
  // The pickups that have changed the tuning, in the order in which they were taken.
  const std::vector<std::uint32_t>& abilities() const { return data().abilities; }
  bool has_abilities() const { return data_ && !data_->abilities.empty(); }
  bool holds_off_blocks() const { return data_ && !data_->held_off.empty(); }

  // Each `time` is the level's.
  bool has_block(std::uint32_t index, const Terrain& terrain, double time) const;
  bool has_pickup(std::uint32_t index, const Terrain& terrain, double time) const;
  bool opens_goal(const Terrain& terrain) const;
  // When a block or a pickup goes, or went. None if nothing has sent it away, or if it is back.
  std::optional<double> goes_at(ThingKind kind, std::uint32_t index, double returns,
                                double time) const;
  bool holds_off(std::uint32_t block) const {
    return data_ && std::ranges::binary_search(data_->held_off, block);
  }

  void set(FlagId flag);
  void add_ability(std::uint32_t pickup);
  void send_away(ThingKind kind, std::uint32_t index, double time);
  // The solid blocks that the player is inside of, in rising order. They wait until that is over.
  void hold_off(std::vector<std::uint32_t> blocks);
  // With its flags and abilities, and all else as at the start.
  LevelState after_death() const;

  bool operator==(const LevelState& other) const {
    return data_ == other.data_ || data() == other.data();
  }

 private:
  struct Absence {
    std::pair<ThingKind, std::uint32_t> thing;
    double from = 0;

    bool operator==(const Absence&) const = default;
  };
  struct Data {
    Flags flags;
    std::vector<std::uint32_t> abilities;
    std::vector<Absence> absences;  // In the order of their things.
    std::vector<std::uint32_t> held_off;

    bool operator==(const Data&) const = default;
  };
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is all zeros.
  static const Data no_data;

  const Data& data() const { return data_ ? *data_ : no_data; }
  Data& own_data();

  std::shared_ptr<const Data> data_;
};

}  // namespace jumplab
