#include "session/workbench/tuner.h"

#include <fmt/format.h>

#include "analysis/feel/measure.h"
#include "analysis/feel/solve.h"
#include "files/formats/tuning_file.h"
#include "files/reports/feel_text.h"
#include "session/document/tile_size.h"

namespace jumplab {

void Tuner::set(const Setting& setting) {
  Tuning tuning = bench_->document().tuning();
  setting.apply_to(tuning);
  if (tuning.world.tile != bench_->document().tuning().world.tile) {
    return offer_to_convert(tuning.world.tile);
  }
  bench_->change([&](Document& document) { document.edit_tuning(tuning, setting.parameter->key); });
}

void Tuner::offer_to_convert(double tile) {
  bench_->change([&](Document& document) {
    const auto asked_about = [&document, slot = document.tunings().open_slot(),
                              origin = document.draft().origin()] {
      if (slot != document.tunings().open_slot() || origin != document.draft().origin()) {
        throw InputError({}, "another tuning is open by now, so nothing was changed");
      }
      return document.tuning();
    };
    const auto convert = [&document, asked_about, tile] {
      document.edit_tuning(converted_to_tile(asked_about(), tile), "Convert to another tile size");
    };
    const auto keep_numbers = [&document, asked_about, tile] {
      Tuning tuning = asked_about();
      tuning.world.tile = tile;
      document.edit_tuning(tuning, "world.tile");
    };
    bench_->messages.ask_at_once(
        {"the tuning's tile",
         fmt::format("Convert the tuning to tiles of {:g} px? It then feels the same. If the "
                     "numbers stay, the hero becomes {:.3g} times as large and as fast.",
                     tile, document.tuning().world.tile / tile),
         {{"Convert", convert}, {"Keep the numbers", keep_numbers}, {"Cancel", [] {}}}});
  });
}

bool Tuner::set_typed(const Parameter& parameter, std::string_view text) {
  return bench_->messages.attempt([&] {
    const int rate = bench_->document().tuning().world.tick_rate;
    set({&parameter, parse_value(parameter, text, {}, rate).value_at(rate)});
  });
}

// What the user has asked for before, and still has, stays as the jump's shape changes.
Figures Tuner::kept_with(Figure changed, double target, const Tuning& from) const {
  const bool is_fall = changed == Figure::time_to_fall || changed == Figure::air_time;
  const bool is_rise = changed == Figure::jump_height || changed == Figure::time_to_apex;
  if (!is_fall && !is_rise) return {};

  const Figures present = measure(from, View::side).figures;
  Figures kept;
  const auto keep = [&](Figure figure) {
    const double tolerance = info_of(figure).quantity == Quantity::length
                                 ? length_tolerance
                                 : 1.0 / from.world.tick_rate;
    if (asked_for_[figure] && present[figure] &&
        std::abs(*asked_for_[figure] - *present[figure]) <= tolerance) {
      kept[figure] = asked_for_[figure];
    }
  };
  keep(Figure::jump_distance);
  keep(Figure::time_to_apex);
  if (is_fall) return kept;

  for (const Figure figure : {Figure::jump_height, Figure::time_to_fall, Figure::tap_height,
                              Figure::air_jump_height, Figure::wall_jump_height}) {
    keep(figure);
  }
  if (changed == Figure::jump_height && kept[Figure::tap_height] > target) {
    kept[Figure::tap_height].reset();
  }
  return kept;
}

void Tuner::fit(Figure figure, double target, const Tuning& from) {
  Figures targets = kept_with(figure, target, from);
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
