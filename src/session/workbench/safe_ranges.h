#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/feel/feel_words.h"
#include "analysis/rooms/margins.h"
#include "session/workbench/room_list.h"

namespace jumplab {

struct RangesQuery {
  RoomsInPlay game;
  Tuning tuning;
  std::vector<Dial> dials;
  const FeelWord* word = nullptr;  // To take a step of, before all else.
  View view{};

  bool operator==(const RangesQuery&) const = default;
};

struct RangesAnswer {
  struct Entry {
    enum class State { stale, rough, settled };

    Margin margin;
    State state{};
  };

  // As much of a step as breaks no room.
  struct Step {
    const FeelWord* word = nullptr;
    Tuning tuning;
    std::optional<RoomId> stopped_by;
  };

  RoomsInPlay game;
  Tuning tuning;
  std::vector<Entry> entries;
  std::optional<Step> step;

  std::optional<Entry> find(Dial dial) const;
};

class RangesWorker : public QueryWorker<RangesQuery, RangesAnswer> {
 public:
  using QueryWorker::QueryWorker;
  ~RangesWorker() { end(); }

  // With none, it rests.
  void ask(const std::optional<RangesQuery>& query);

 private:
  Task<> find_answer(RangesQuery query, IsStale is_stale);
  Task<> refine(Dial dial, RangesAnswer::Entry::State to, SearchLimits limits);
  Task<RangesAnswer::Step> safe_step(const RangesQuery& query, const SearchLimits& limits);

  RangesAnswer found_;  // Only the job has these two.
  std::optional<SafetyNet> net_;
};

// How far each control that is in view may go before a room breaks, and the steps of feel that stop
// there.
class SafeRanges {
 public:
  SafeRanges(Workbench& bench, const RoomList& rooms)
      : bench_(&bench), rooms_(&rooms), worker_(bench.way_of_work) {}

  // Call on each frame, after the list of rooms has followed.
  void follow();

  const RangesWorker& worker() const { return worker_; }
  RangesWorker& worker() { return worker_; }

  // Call on each frame on which its control is in view.
  std::optional<RangesAnswer::Entry> of(Dial dial);
  // As in "Room_04 breaks below 168 px". `shown` writes a value of the dial.
  std::string text_of(const Margin& margin, const std::function<std::string(double)>& shown) const;

  // The tuning changes once it is known how much of the step is safe.
  void take_step(const FeelWord& word);
  const FeelWord* step_under_way() const { return word_; }

 private:
  void finish_step(const RangesAnswer::Step& step);

  Workbench* bench_;
  const RoomList* rooms_;
  std::vector<Dial> in_view_;
  const FeelWord* word_ = nullptr;
  Tuning before_step_;
  std::shared_ptr<const RangesAnswer> answer_;
  RangesWorker worker_;
};

}  // namespace jumplab
