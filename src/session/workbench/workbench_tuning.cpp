#include <fmt/format.h>

#include "analysis/feel/measure.h"
#include "files/formats/setting_text.h"
#include "files/reports/feel_text.h"
#include "session/workbench/workbench.h"

namespace jumplab {

void Workbench::set(const Setting& setting) {
  Tuning tuning = document_.tuning();
  setting.apply_to(tuning);
  document_.edit_tuning(tuning, setting.parameter->key);
  follow_document();
}

bool Workbench::set_typed(const Parameter& parameter, std::string_view text) {
  return messages_.attempt([&] { set({&parameter, parse_value(parameter, text, {})}); });
}

void Workbench::fit(Figure figure, double target, const Tuning& from) {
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
  document_.edit_tuning(found.tuning, info_of(figure).label);
  follow_document();
  if (!found.misses.empty()) messages_.tell(miss_text(found.misses.front(), from.world));
}

bool Workbench::fit_typed(Figure figure, std::string_view text) {
  return messages_.attempt([&] {
    const Tuning from = document_.tuning();
    fit(figure,
        parse_target(figure, text, from.world, from.world.tile,
                     {std::string(info_of(figure).label)}),
        from);
  });
}

void Workbench::revert_tuning() {
  document_.change_tunings("Reset all values", [](Tunings& tunings) {
    tunings.put(tunings.open_slot(), TuningDraft::of(tunings.open().saved));
  });
  follow_document();
}

void Workbench::take_shown_tuning() {
  document_.edit_tuning(simulation().tuning(), "Use this tick's tuning");
  follow_document();
}

void Workbench::resume_draft(std::size_t index) {
  document_.change_tunings("Open a draft", [&](Tunings& tunings) {
    tunings.put(tunings.open_slot(), tunings.take_set_aside(index));
  });
  follow_document();
}

void Workbench::swap_tunings() {
  const bool starts_comparing = !document_.tunings().other();
  document_.swap_tunings();
  follow_document();
  if (starts_comparing) {
    messages_.tell("B starts as a copy of A. Change it or choose a preset, then press B to swap.");
  }
}

void Workbench::copy_to_other_slot() {
  document_.change_tunings("Copy to the other slot", [](Tunings& tunings) {
    tunings.put(other_than(tunings.open_slot()), tunings.open());
  });
  follow_document();
}

void Workbench::stop_comparing() {
  document_.change_tunings("Stop comparing", std::mem_fn(&Tunings::stop_comparing));
  follow_document();
}

void Workbench::undo() {
  if (document_.undo_label().empty()) return messages_.tell("There is nothing to undo.");
  const std::string step(document_.undo_label());
  const std::size_t level = document_.levels().open_index();
  document_.undo();
  messages_.tell(fmt::format("Undone: {}{}", step,
                             level == document_.levels().open_index()
                                 ? ""
                                 : ", back in " + document_.level().origin.name));
  follow_document();
}

void Workbench::redo() {
  if (document_.redo_label().empty()) return messages_.tell("There is nothing to redo.");
  messages_.tell(fmt::format("Redone: {}", document_.redo_label()));
  document_.redo();
  follow_document();
}

}  // namespace jumplab
