#include "session/workbench/tuner.h"

#include "analysis/feel/measure.h"
#include "files/formats/setting_text.h"
#include "files/reports/feel_text.h"

namespace jumplab {

void Tuner::set(const Setting& setting) {
  Tuning tuning = bench_->document().tuning();
  setting.apply_to(tuning);
  bench_->change([&](Document& document) { document.edit_tuning(tuning, setting.parameter->key); });
}

bool Tuner::set_typed(const Parameter& parameter, std::string_view text) {
  return bench_->messages.attempt([&] { set({&parameter, parse_value(parameter, text, {})}); });
}

void Tuner::fit(Figure figure, double target, const Tuning& from) {
  Figures targets;
  // What the user has asked for before, and still has, stays as the jump's shape changes.
  if (figure == Figure::jump_height || figure == Figure::time_to_apex) {
    const Figures present = measure(from, View::side).figures;
    for (const Figure kept : {Figure::jump_distance, Figure::tap_height}) {
      if (asked_for_[kept] && present[kept] &&
          std::abs(*asked_for_[kept] - *present[kept]) <= 0.25) {
        targets[kept] = asked_for_[kept];
      }
    }
    if (figure == Figure::jump_height && targets[Figure::tap_height] > target) {
      targets[Figure::tap_height].reset();
    }
  }
  asked_for_[figure] = targets[figure] = target;
  const Fit found = jumplab::fit(from, targets);
  bench_->change(
      [&](Document& document) { document.edit_tuning(found.tuning, info_of(figure).label); });
  if (!found.misses.empty()) bench_->messages.tell(miss_text(found.misses.front(), from.world));
}

bool Tuner::fit_typed(Figure figure, std::string_view text) {
  return bench_->messages.attempt([&] {
    const Tuning from = bench_->document().tuning();
    fit(figure,
        parse_target(figure, text, from.world, from.world.tile,
                     {std::string(info_of(figure).label)}),
        from);
  });
}

void Tuner::resume_draft(std::size_t index) {
  bench_->change([&](Document& document) {
    document.change_tunings("Open a draft", [&](Tunings& tunings) {
      tunings.put(tunings.open_slot(), tunings.take_set_aside(index));
    });
  });
}

}  // namespace jumplab
