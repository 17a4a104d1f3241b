#pragma once

#include <unordered_map>

#include "analysis/reach/search_stepper.h"

namespace jumplab {

// Finds the parts of a top-view region that straight runs do not get to, such as what lies beyond
// a narrow ledge.
class RegionPaths {
 public:
  struct Way {
    std::uint32_t stand = 0;  // Where it begins.
    std::vector<Vec2> corners;
  };

  explicit RegionPaths(const Course& course);

  void note_stand(std::uint32_t stand, Vec2 place);
  // Over safe ground, to somewhere that is far from every stand. Each is given once.
  std::optional<Way> take_next();

 private:
  struct Visit {
    int steps = 0;  // From the nearest stand.
    Regions::Point from = 0;
    std::uint32_t stand = 0;
  };

  const Regions* regions_;
  int far_;
  std::unordered_map<Regions::Point, Visit> visits_;
  std::vector<Regions::Point> far_points_;
};

// Steers to a place in a straight line, with a careful stick. Returns whether they got there
// without leaving `surface`.
bool walk_to(Vec2 place, SurfaceId surface, Walker& walker, SearchStepper& stepper);

}  // namespace jumplab
