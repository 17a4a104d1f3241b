#include "session/workbench/safe_ranges.h"

#include <fmt/format.h>

#include <algorithm>

#include "files/text/words.h"

namespace jumplab {

void RangesWorker::ask(const std::optional<RangesQuery>& query) {
  work_on(query, [this](const RangesQuery& asked, IsStale is_stale) {
    return find_answer(asked, std::move(is_stale));
  });
}

Task<> RangesWorker::find_answer(RangesQuery query, IsStale is_stale) {
  const SearchLimits limits{.cancelled = is_stale};
  if (found_.game != query.game) found_ = {query.game, query.tuning};
  if (found_.tuning != query.tuning) {
    found_.stale.insert(found_.stale.begin(), found_.margins.begin(), found_.margins.end());
    found_.stale.resize(std::min<std::size_t>(found_.stale.size(), 200));
    found_ = {query.game, query.tuning, {}, found_.stale};
  }
  found_.step.reset();
  if (found_.margins.empty()) net_.reset();
  if (!net_) {
    SafetyNet net = co_await SafetyNet::under(query.game.questions(query.tuning), limits);
    if (is_stale()) co_return Done();
    net_ = std::move(net);
  }
  if (query.word != nullptr) {
    found_.step = co_await safe_step(query, limits);
    if (!is_stale()) publish(std::make_shared<const RangesAnswer>(found_));
    co_return Done();
  }
  if (net_->is_empty()) found_.stale.clear();
  publish(std::make_shared<const RangesAnswer>(found_));
  for (const Dial& dial : query.dials) {
    const bool is_known = std::ranges::count(found_.margins, dial, &Margin::dial) > 0;
    if (net_->is_empty() || is_known || !dial.value_in(query.tuning)) continue;
    const Margin margin = co_await net_->margin_of(dial, limits);
    if (is_stale()) break;
    found_.margins.push_back(margin);
    publish(std::make_shared<const RangesAnswer>(found_));
  }
  co_return Done();
}

Task<RangesAnswer::Step> RangesWorker::safe_step(const RangesQuery& query,
                                                 const SearchLimits& limits) {
  RangesAnswer::Step step{query.word, query.tuning};
  for (const double share : {1.0, 0.5, 0.25}) {
    const Tuning tuning = query.word->applied_to(query.tuning, query.view, share);
    const std::optional<RoomId> broken =
        co_await net_.value().room_broken_by(tuning, SafetyNet::Look::verdict, limits);
    if (!broken) {
      step.tuning = tuning;
      break;
    }
    step.stopped_by = broken;
  }
  co_return step;
}

void SafeRanges::follow() {
  const Tuning tuning = bench_->document().tuning();
  const RoomsInPlay& game = rooms_->in_play();
  if (tuning != before_step_ || !game.has_somewhere_to_go()) word_ = nullptr;
  answer_ = worker_.answer();
  if (answer_ && answer_->game != game) answer_.reset();
  if (answer_ && word_ != nullptr && answer_->step && answer_->step->word == word_ &&
      answer_->tuning == tuning) {
    finish_step(*answer_->step);
    return worker_.ask(std::nullopt);
  }

  std::optional<RangesQuery> query;
  std::vector<Dial> dials = std::exchange(in_view_, {});
  // The verdicts come first.
  const bool wants_ranges = !dials.empty() && rooms_->has_verdicts();
  if (game.has_somewhere_to_go() && (wants_ranges || word_ != nullptr)) {
    if (word_ != nullptr) dials.clear();
    query = {game, tuning, std::move(dials), word_, bench_->simulation().level().view};
  }
  worker_.ask(query);
}

SafeRanges::Known SafeRanges::of(Dial dial) {
  in_view_.push_back(dial);
  if (!answer_) return {};
  for (const std::vector<Margin>* const list : {&answer_->margins, &answer_->stale}) {
    const auto found = std::ranges::find(*list, dial, &Margin::dial);
    if (found == list->end()) continue;
    return {&*found, list == &answer_->stale || answer_->tuning != bench_->document().tuning()};
  }
  return {};
}

std::string SafeRanges::text_of(const Margin& margin,
                                const std::function<std::string(double)>& shown) const {
  const RoomsInPlay& game = rooms_->in_play();
  std::string text;
  if (margin.least)
    text += fmt::format("{} breaks below {}. ", game.name_of(margin.least->room),
                        shown(margin.least->value));
  if (margin.most)
    text += fmt::format("{} breaks above {}.", game.name_of(margin.most->room),
                        shown(margin.most->value));
  return text.empty() ? "No room breaks by this alone." : std::string(trimmed(text));
}

void SafeRanges::take_step(const FeelWord& word) {
  before_step_ = bench_->document().tuning();
  word_ = &word;
  if (rooms_->in_play().has_somewhere_to_go()) return;
  finish_step({&word, word.applied_to(before_step_, bench_->simulation().level().view)});
}

void SafeRanges::finish_step(const RangesAnswer::Step& step) {
  const std::string_view label = std::exchange(word_, nullptr)->label;
  const bool moves = step.tuning != before_step_;
  if (moves) bench_->change([&](Document& document) { document.edit_tuning(step.tuning, label); });
  if (step.stopped_by) {
    bench_->messages.tell(fmt::format("{}: {}, since any more breaks {}.", label,
                                      moves ? "only part of a step" : "it stops here",
                                      rooms_->in_play().name_of(*step.stopped_by)));
  } else if (!moves) {
    bench_->messages.tell(fmt::format("{}: its values can go no farther with this tuning.", label));
  }
}

}  // namespace jumplab
