#pragma once

#include <optional>
#include <span>

#include "files/storage/file_watch.h"
#include "session/workbench/project_keeper.h"
#include "session/workbench/room_worker.h"

namespace jumplab {

// The rooms of the project, or else of the open file, with verdicts that follow the open tuning.
class RoomList {
 public:
  struct Location {
    std::size_t room = 0;
    Vec2 corner;  // Of the room, in the open level.
  };

  RoomList(Workbench& bench, const ProjectKeeper& project)
      : bench_(&bench), project_(&project), worker_(bench.way_of_work) {}

  // Whether there is more to list than the open level.
  bool has_any() const;
  // Call on each frame.
  void follow(bool wanted);
  // Call at intervals. Returns whether another program has saved one of their files.
  bool look();

  const RoomWorker& worker() const { return worker_; }
  RoomWorker& worker() { return worker_; }
  std::span<const JudgedRoom> rooms() const { return answer_->rooms; }
  const std::vector<std::string>& problems() const { return answer_->problems; }
  // The room that the player is in, if it is listed.
  std::optional<Location> shown() const;

  // Opens it unless it is open, and puts the player where its fault can be seen. Returns false,
  // with a notice, if it does not open.
  bool visit(std::size_t room, std::size_t fault = 0);

 private:
  std::vector<RoomsQuery::File> files() const;
  void locate_rooms();
  // None unless that room is the open level or a part of it.
  std::optional<Vec2> corner_of(std::size_t room) const;

  Workbench* bench_;
  const ProjectKeeper* project_;
  std::shared_ptr<const RoomsAnswer> answer_ = std::make_shared<const RoomsAnswer>();
  std::vector<Location> in_open_level_;
  std::shared_ptr<const Terrain> located_in_;
  FileWatch watch_{FileWatch::Removal::counts};

  int saves_seen_ = 0;
  RoomWorker worker_;
};

}  // namespace jumplab
