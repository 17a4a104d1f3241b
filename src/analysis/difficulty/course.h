#pragma once

#include <optional>
#include <vector>

#include "analysis/rooms/room_verdict.h"

namespace jumplab {

// What simulated players are to do in one room. All positions are the layout's.
struct Course {
  Tape opening;  // It takes the player from the level's start to `start`, with their flags.
  Solo start;
  Way way;  // One that a search has found. It begins where `start` is, but perhaps at speed.
  std::optional<Box> finish;  // To touch it ends a run. With none, they must get to the way's end.
  Box room;
  std::vector<Box> avoided;
};

// A layout as it has been played with one tuning. It never changes, so threads can share one.
class Courses {
 public:
  // The ways of `earlier`, which may be null, are tried first. It must outlive the task.
  static Task<std::shared_ptr<const Courses>> of(RoomsQuestion question, const Courses* earlier,
                                                 SearchLimits limits);

  explicit Courses(RoomsQuestion question)
      : question_(std::move(question)), space_(question_.layout->terrain, question_.tuning) {}

  const RoomsQuestion& question() const { return question_; }
  const SearchSpace& space() const { return space_; }
  // The longest way by which the game leads through that room. None if the room lacks one.
  std::optional<Course> through(std::size_t room) const;

 private:
  RoomsQuestion question_;
  SearchSpace space_;
  Playthrough played_;
};

}  // namespace jumplab
