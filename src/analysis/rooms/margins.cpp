#include "analysis/rooms/margins.h"

#include <algorithm>
#include <cmath>

#include "analysis/feel/fit.h"
#include "analysis/feel/measure.h"
#include "analysis/feel/solve.h"
#include "physics/base/overloaded.h"

namespace jumplab {

// The values of a dial to one side of its present one, in even steps.
struct SafetyNet::Scale {
  Dial dial;
  double from = 0;
  double step = 0;
  int count = 0;

  // A figure is followed down to nearly nothing and up to four times itself, and a value to the
  // ends of its slider.
  static Scale of(Dial dial, double way, const Tuning& tuning) {
    constexpr double share = 0.02;
    const double value = dial.value_in(tuning).value();
    Range range{value * share, 4 * value};
    double step = value * share;
    if (const auto* const parameter = std::get_if<const Parameter*>(&dial.what)) {
      range = (*parameter)->slider_for(tuning);
      step = std::max(std::abs(step), (range.max - range.min) * share / 4);
      if (std::holds_alternative<int>((*parameter)->initial)) step = std::ceil(step);
    } else if (info_of(std::get<Figure>(dial.what)).quantity == Quantity::time) {
      const double tick = 1.0 / tuning.world.tick_rate;
      step = std::ceil(step / tick) * tick;
      range.min = tick;
    }
    const double room = way < 0 ? value - range.min : range.max - value;
    return {dial, value, way * step, static_cast<int>(std::clamp(room / step + skin, 0.0, 1000.0))};
  }

  double at(int steps) const { return steps == 0 ? from : tidied(from + steps * step); }
};

std::optional<double> Dial::value_in(const Tuning& tuning) const {
  if (const auto* const figure = std::get_if<Figure>(&what)) {
    return measure(tuning, info_of(*figure).view).figures[*figure];
  }
  return std::visit(Overloaded{[](double number) { return std::optional(number); },
                               [](int number) { return std::optional<double>(number); },
                               [](const auto&) { return std::optional<double>(); }},
                    std::get<const Parameter*>(what)->get(tuning));
}

std::optional<Tuning> Dial::turned_to(double value, const Tuning& tuning) const {
  if (const auto* const figure = std::get_if<Figure>(&what)) {
    Figures targets;
    targets[*figure] = value;
    const Fit found = fit(tuning, targets);
    return found.misses.empty() ? std::optional(found.tuning) : std::nullopt;
  }
  const Parameter& parameter = *std::get<const Parameter*>(what);
  Tuning turned = tuning;
  parameter.set(turned,
                std::holds_alternative<int>(parameter.initial)
                    ? Value(static_cast<int>(std::lround(value)))
                    : Value(std::clamp(value, parameter.allowed().min, parameter.allowed().max)));
  return turned;
}

std::vector<Figure> main_figures(const Tuning& tuning, View view) {
  const Figures now = measure(tuning, view).figures;
  const bool walks_at_once = tuning.walk.model == WalkModel::constant;
  std::vector<Figure> found;
  for (const Figure figure : fittable_figures) {
    // These two follow from others.
    if (figure == Figure::air_time || figure == Figure::widest_hopped_pit) continue;
    const bool is_fixed = walks_at_once && view == View::top && figure != Figure::hop_distance;
    if (info_of(figure).view == view && now[figure] > 0 && !is_fixed) found.push_back(figure);
  }
  std::ranges::sort(found);
  return found;
}

Task<SafetyNet> SafetyNet::under(std::vector<RoomsQuestion> questions, SearchLimits limits) {
  SafetyNet net;
  for (RoomsQuestion& question : questions) {
    net.tuning_ = question.tuning;
    RoomJudge judge;
    const std::vector<RoomVerdict> verdicts = co_await judge.judge(question, limits);
    bool has_a_room = false;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
      const RoomId id{question.layout, index};
      if (question.rules.skips(id.room().level().name)) continue;
      const bool is_ok = co_await judge.passes(index, verdicts[index], limits);
      has_a_room = has_a_room || is_ok;
      if (!is_ok) net.left_out_.push_back(id);
    }
    for (const RoomId& id : net.left_out_) {
      if (id.layout == question.layout) question.rules.skip_rooms.push_back(id.room().level().name);
    }
    if (!has_a_room) continue;
    net.layouts_.push_back({question, std::make_shared<const Playthrough>(judge.played())});
  }
  co_return net;
}

Task<std::optional<RoomId>> SafetyNet::room_broken_by(Tuning tuning, SearchLimits limits,
                                                      Memory memory) {
  for (auto layout = layouts_.begin(); layout != layouts_.end(); ++layout) {
    RoomsQuestion question = layout->question;
    question.tuning = tuning;
    RoomJudge judge;
    const std::optional<std::size_t> room = co_await judge.first_failure(
        question, memory == Memory::kept ? layout->played.get() : nullptr, limits);
    if (!room) continue;
    std::rotate(layouts_.begin(), layout, layout + 1);
    co_return RoomId{question.layout, *room};
  }
  co_return std::nullopt;
}

// A figure that no tuning has breaks nothing.
Task<std::optional<RoomId>> SafetyNet::room_broken_at(Scale scale, int steps, SearchLimits limits,
                                                      Memory memory) {
  const std::optional<Tuning> tuning = scale.dial.turned_to(scale.at(steps), tuning_);
  if (!tuning || limits.is_cancelled()) co_return std::nullopt;
  co_return co_await room_broken_by(*tuning, limits, memory);
}

// To give a room up takes far longer than to get through it. So quick looks find about where the
// end is, and whole verdicts then settle it.
Task<std::optional<Margin::End>> SafetyNet::end_of(Scale scale, SearchLimits limits) {
  SearchLimits quick = limits;
  quick.deepest = Depth::quick;
  int good = 0;
  while (good < scale.count && !limits.is_cancelled()) {
    int bad = std::min(good + std::max(good / 2, 5), scale.count);
    std::optional<RoomId> room = co_await room_broken_at(scale, bad, quick, Memory::kept);
    if (!room) {
      good = bad;
      continue;
    }
    while (bad - good > 1) {
      const int middle = (good + bad) / 2;
      room = co_await room_broken_at(scale, middle, quick, Memory::kept);
      (room ? bad : good) = middle;
    }
    for (room.reset(); !room && good < scale.count && !limits.is_cancelled();
         good += room ? 0 : 1) {
      room = co_await room_broken_at(scale, good + 1, limits, Memory::afresh);
      if (!room && good > bad + 8) break;  // The quick look was wrong by far.
    }
    if (!room) continue;
    // Only a way that was remembered has shown that this one is good.
    for (bool is_sure = good >= bad; !is_sure && good > 0;) {
      const std::optional<RoomId> nearer =
          co_await room_broken_at(scale, good, limits, Memory::afresh);
      is_sure = !nearer;
      if (nearer) std::tie(room, good) = std::pair(nearer, good - 1);
    }
    co_return Margin::End{scale.at(good), scale.at(good + 1), *room};
  }
  co_return std::nullopt;
}

Task<Margin> SafetyNet::margin_of(Dial dial, SearchLimits limits) {
  Margin margin{dial, dial.value_in(tuning_).value()};
  margin.least = co_await end_of(Scale::of(dial, -1, tuning_), limits);
  margin.most = co_await end_of(Scale::of(dial, 1, tuning_), limits);
  co_return margin;
}

}  // namespace jumplab
