#include "analysis/feel/feel_words.h"

#include <gtest/gtest.h>

#include "analysis/feel/measure.h"
#include "files/storage/library.h"
#include "support/rig.h"

namespace jumplab {
namespace {

const FeelWord& feel_word(std::string_view label) {
  return *std::ranges::find(feel_words(), label, &FeelWord::label);
}

TEST(AFeelWord, KeepsHowHighAndFarThePlayerGets) {
  for (const std::string_view name : built_in_names(AssetKind::preset)) {
    const Tuning before = preset(std::string(name));
    for (const View view : {View::side, View::top}) {
      const Figures was = measure(before, view).figures;
      for (const FeelWord& word : feel_words()) {
        const Figures now =
            measure(word.applied_to(word.applied_to(before, view), view), view).figures;
        for (const Figure figure :
             {Figure::jump_height, Figure::jump_distance, Figure::hop_distance}) {
          EXPECT_NEAR(now[figure].value_or(0), was[figure].value_or(0), 0.5)
              << name << ", " << word.label;
        }
      }
    }
  }
}

TEST(AFeelWord, DoesWhatItSays) {
  const Figures was = measure(Tuning());
  const auto change = [&](std::string_view label, Figure figure) {
    const View view = info_of(figure).view;
    return measure(feel_word(label).applied_to({}, view), view).figures[figure].value() -
           was[figure].value();
  };
  EXPECT_GT(change("Floatier", Figure::air_time), 0);
  EXPECT_LT(change("Snappier", Figure::time_to_top_speed), 0);
  EXPECT_LT(change("Heavier", Figure::time_to_fall), 0);
  EXPECT_LT(change("Less slippery", Figure::stop_distance), 0);
  EXPECT_LT(change("Less slippery", Figure::walk_stop_distance), 0);
  EXPECT_GT(change("More forgiving", Figure::coyote_ticks), 0);
  for (const FeelWord& word : feel_words()) {
    EXPECT_NE(word.applied_to({}, View::top), Tuning()) << word.label;
  }
}

}  // namespace
}  // namespace jumplab
