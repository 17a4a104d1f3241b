#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/rooms/margins.h"
#include "files/storage/files.h"
#include "files/storage/room_loader.h"
#include "session/workbench/project_keeper.h"
#include "session/workbench/workbench.h"
#include "session/workbench/worker.h"

namespace jumplab {

struct RoomsQuery {
  struct File {
    Origin origin;
    std::shared_ptr<const Terrain> edited;  // It stands in for what the file holds.

    bool operator==(const File&) const = default;
  };

  std::vector<File> files;
  int saves_seen = 0;  // It goes up when another program has saved one of them.
  Tuning tuning;
  std::optional<Tuning> baseline;
  RoomRules rules;
  std::string project;  // Its file, if the roles that are named for the maps are a project's.

  bool operator==(const RoomsQuery&) const = default;
};

struct JudgedRoom {
  std::shared_ptr<const Room> room;
  std::shared_ptr<const RoomVerdict> verdict;  // Null until it has been judged.
  bool is_stale = true;                        // The verdict is for an earlier query.

  std::shared_ptr<const Progression> progression;  // Of its layout. Null until it is known.

  const Progression::Step* opened_by() const {
    return progression ? progression->step_opening(room->index) : nullptr;
  }
  bool is_broken() const { return verdict && verdict->kind == RoomVerdict::Kind::broken; }
};

struct RoomsAnswer {
  std::vector<JudgedRoom> rooms;
  std::vector<std::string> problems;  // One for each file that does not load.
  std::vector<FileStamp> sources;
};

// Loads and judges rooms in the background. Its answer has the verdicts first, and then fills in
// room by room with what would mend them and with their windows.
class RoomWorker : public QueryWorker<RoomsQuery, RoomsAnswer> {
 public:
  using QueryWorker::QueryWorker;
  ~RoomWorker() { end(); }

  // With none, it rests. The room at `first` is judged before the others.
  void ask(const std::optional<RoomsQuery>& query, std::size_t first = 0);

 private:
  struct LoadedFile {
    RoomsQuery::File file;
    std::vector<JudgedRoom> rooms;
    std::map<std::shared_ptr<const Layout>, RoomJudge> judges;
    std::vector<FileStamp> sources;
    std::vector<std::string> problems;
    std::set<std::string> names;
  };

  struct Due {
    JudgedRoom* judged = nullptr;
    RoomJudge* judge = nullptr;
  };

  static LoadedFile load(const RoomsQuery::File& file);
  Task<> find_answer(RoomsQuery query, std::size_t first, IsStale is_stale);
  Task<> load_what_changed(const RoomsQuery& query, const IsStale& is_stale);
  void check_roles(const RoomsQuery& query);
  std::vector<Due> rooms_due(const RoomsQuery& query, std::size_t first);
  Task<> judge(const RoomsQuery& query, const std::vector<Due>& due, const SearchLimits& limits);
  Task<> explain(const RoomsQuery& query, std::vector<Due> due, const SearchLimits& limits);
  Task<> find_progressions(const RoomsQuery& query, const std::vector<Due>& due,
                           const SearchLimits& limits);
  void publish_rooms(const RoomRules& rules);
  std::vector<LoadedFile> files_;  // Only the job has these three.
  std::vector<std::string> role_problems_;
  int saves_seen_ = 0;
};

// The rooms that a tuning is for: those that are listed, or else the open level by itself.
struct RoomsInPlay {
  std::vector<std::shared_ptr<const Room>> rooms;
  RoomRules rules;

  bool has_somewhere_to_go() const;
  // One for each layout.
  std::vector<RoomsQuestion> questions(const Tuning& tuning) const;
  std::string name_of(const RoomId& id) const;

  bool operator==(const RoomsInPlay&) const = default;
};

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
  // Whether each room that it is asked about has its verdict for the open tuning.
  bool has_verdicts() const {
    return worker_.resting() ||
           (!rooms().empty() && std::ranges::none_of(rooms(), &JudgedRoom::is_stale));
  }
  // Call at intervals. Returns whether another program has saved one of their files.
  bool look();

  const RoomWorker& worker() const { return worker_; }
  RoomWorker& worker() { return worker_; }
  std::span<const JudgedRoom> rooms() const { return answer_->rooms; }
  const std::vector<std::string>& problems() const { return answer_->problems; }
  const std::vector<Location>& in_open_level() const { return in_open_level_; }
  // The room that the player is in, if it is listed.
  std::optional<Location> shown() const;

  // While it is not wanted, a game of several rooms has none in play.
  const RoomsInPlay& in_play() const { return in_play_; }
  std::optional<Location> shown_in_play() const;

  // Opens it unless it is open, and puts the player where its fault can be seen. Returns false,
  // with a notice, if it does not open.
  bool visit(std::size_t room, std::size_t fault = 0);

 private:
  std::vector<RoomsQuery::File> files() const;
  void locate_rooms();
  void find_rooms_in_play(const std::optional<RoomsQuery>& query);
  // None unless that room is the open level or a part of it.
  std::optional<Vec2> corner_of(std::size_t room) const;

  Workbench* bench_;
  const ProjectKeeper* project_;
  std::shared_ptr<const RoomsAnswer> answer_ = std::make_shared<const RoomsAnswer>();
  std::vector<Location> in_open_level_;
  std::shared_ptr<const Terrain> located_in_;
  RoomsInPlay in_play_;
  FileWatch watch_{FileWatch::Removal::counts};

  int saves_seen_ = 0;
  RoomWorker worker_;
};

}  // namespace jumplab
