#include "analysis/rooms/room_check.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

namespace jumplab {

Task<RoomVerdict> RoomChecker::check(RoomQuestion question, ReachOptions options) {
  const Coins coins =
      question.against || question.rules.all_coins ? Coins::searched : Coins::ignored;
  const std::shared_ptr<const RoomWays> now = co_await ways(question.start, coins, options);
  if (!question.against) co_return judge_room(*now, nullptr, question.rules);
  // Where every way is found, none can have been lost.
  if (std::ranges::all_of(now->ways, &Way::is_found)) {
    co_return judge_room(*now, now.get(), question.rules);
  }
  Start before = question.start;
  before.tuning = *question.against;
  const std::shared_ptr<const RoomWays> then = co_await ways(before, coins, options);
  co_return judge_room(*now, then.get(), question.rules);
}

Task<std::shared_ptr<const RoomWays>> RoomChecker::ways(const Start& start, Coins coins,
                                                        const ReachOptions& options) {
  constexpr std::size_t most_kept = 3;
  if (start.terrain->level().coins.empty()) coins = Coins::ignored;
  const auto known = std::ranges::find_if(searches_, [&](const Search& search) {
    return search.start.terrain == start.terrain && search.start.tuning == start.tuning &&
           search.start.seed == start.seed && search.coins == coins;
  });
  if (known != searches_.end()) {
    std::rotate(searches_.begin(), known, known + 1);
    co_return searches_.front().ways;
  }
  RoomWays searched = co_await find_ways(start, coins, options);
  auto found = std::make_shared<const RoomWays>(std::move(searched));
  if (options.cancelled && options.cancelled()) co_return found;
  searches_.push_front({start, coins, found});
  if (searches_.size() > most_kept) searches_.pop_back();
  co_return found;
}

std::vector<RoomVerdict> check_rooms(std::span<const RoomQuestion> questions, ReachOptions options,
                                     const RoomProgress& progress) {
  const auto workers =
      static_cast<unsigned>(std::clamp<std::size_t>(questions.size(), 1, options.threads));
  options.threads /= workers;
  std::vector<RoomVerdict> verdicts(questions.size());
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  const auto work = [&] {
    for (std::size_t room = next++; room < questions.size(); room = next++) {
      verdicts[room] = RoomChecker().check(questions[room], options).finish();
      const std::scoped_lock lock(reporting);
      progress(room, verdicts[room]);
    }
  };
  std::vector<std::future<void>> others;
  for (unsigned worker = 1; worker < workers; ++worker) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
  return verdicts;
}

}  // namespace jumplab
