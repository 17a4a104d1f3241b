#pragma once

#include "analysis/rooms/layout.h"
#include "files/maps/roles.h"

namespace jumplab {

struct Import {
  struct Source {
    std::size_t level = 0;  // Of the map.
    Vec2 shift;             // From its coordinates to the level's.
  };

  Level level;
  std::vector<Source> sources;
  Art art;
  std::vector<std::string> notes;  // All that could not be taken as it was, or had to be chosen.

  // Of a single room. Its neighbours go by their indices in the map.
  Vec2 position;
  std::map<std::size_t, std::size_t> leads_to;
  std::vector<Guess> guesses;

  std::vector<ThingKind> lacks;  // The spawn and the goal, if the user must point them out.
};

// Makes levels of a map, which must outlive it.
class Importer {
 public:
  Importer(const Map& map, ImportChoices choices)
      : map_(&map), choices_(std::move(choices)), reading_(read_roles(map, choices_)) {}

  const Reading& reading() const { return reading_; }
  // The level or the world that the choices ask for.
  Import chosen();
  // With a door for each opening into a neighbour.
  Import room(std::size_t level);

 private:
  struct Made {
    PlacedRoom room;
    Art::Room art;
    std::vector<std::string> notes;
    std::vector<Guess> guesses;
  };

  Import world_around(std::size_t level);
  const Made& made(std::size_t level);
  void finish(Import& import) const;

  const Map* map_;
  ImportChoices choices_;
  Reading reading_;
  std::map<std::size_t, Made> made_;
};

// Whether it has no role, and nothing says that it needs none.
bool is_left_unexplained(const Part& part, const Assignment& assigned, View view);
// The objects of a level that have no role, and yet look like part of the game, as in "8 Gate".
std::vector<std::string> ignored_in(const MapLevel& level, const Map& map, const Reading& reading);

// If that player is too tall for a passage of one tile that the level has.
std::optional<std::string> low_gap_note(const Level& level, const Tuning& tuning);

// What was taken as what and why, and what was skipped.
std::string import_report(const Map& map, const Reading& reading, const Import& import);

// The first two that are not `known`, on one line. Empty if there are none.
std::string summary_of_notes(const std::vector<std::string>& notes,
                             const std::vector<std::string>& known = {});

}  // namespace jumplab
