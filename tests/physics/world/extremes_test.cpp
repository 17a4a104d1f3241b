#include <gtest/gtest.h>

#include "analysis/feel/measure.h"
#include "files/formats/tuning_file.h"
#include "physics/base/overloaded.h"
#include "support/any_play.h"
#include "support/any_tuning.h"
#include "support/for_all.h"
#include "support/rig.h"

namespace jumplab {
namespace {

std::vector<Value> ends_of(const Parameter& parameter) {
  using Values = std::vector<Value>;
  const Range range = parameter.allowed();
  return std::visit(Overloaded{[&](double) -> Values {
                                 return {range.min, range.max};
                               },
                               [&](int) -> Values {
                                 return {static_cast<int>(range.min), static_cast<int>(range.max)};
                               },
                               [&](bool) -> Values {
                                 return {false, true};
                               },
                               [&](Choice) -> Values {
                                 return {Choice{0}, Choice{parameter.choices.size() - 1}};
                               },
                               [&](const Curve&) -> Values {
                                 return {Curve{{{0, 0}}}, Curve{{{0, 100}, {60, 100}}}};
                               }},
                    parameter.initial);
}

testing::AssertionResult stays_finite(const Tuning& tuning) {
  static const std::array terrains{std::make_shared<const Terrain>(built_in_level("lab")),
                                   std::make_shared<const Terrain>(built_in_level("gym")),
                                   std::make_shared<const Terrain>(built_in_level("dungeon"))};
  for (const auto& terrain : terrains) {
    Simulation simulation({terrain, tuning});
    for (const PlayedTick& tick : any_play(240, {1.0 / 40, terrain->level().size})) {
      tick.play_on(simulation);
      Vec2 sum = simulation.player().position + simulation.player().velocity;
      for (const Ball& ball : simulation.balls()) sum += ball.position + ball.velocity;
      if (!std::isfinite(sum.x + sum.y)) {
        return testing::AssertionFailure() << "in " << terrain->level().name;
      }
    }
  }
  const Figures feel = measure(tuning);
  for (const FigureInfo& info : figures) {
    if (!std::isfinite(feel[info.figure].value_or(0))) {
      return testing::AssertionFailure() << info.key;
    }
  }
  return testing::AssertionSuccess();
}

TEST(TheEndsOfEveryRange, GiveNoNanAlone) {
  int variation = 0;
  for (const Tuning& base : {Tuning{}, tuned("ball.collide=true", preset("all-moves"))}) {
    for (const Parameter& parameter : parameters()) {
      for (const Value& end : ends_of(parameter)) {
        Tuning tuning = base;
        parameter.set(tuning, end);
        SCOPED_TRACE(std::string(parameter.key) + " = " + value_text(parameter, end));
        for_all(
            1, [&] { ASSERT_TRUE(stays_finite(tuning)); }, ++variation);
      }
    }
  }
}

Tuning any_mix_of_ends() {
  Tuning tuning;
  const double share = draw::between(0.05, 1);
  for (const Parameter& parameter : parameters()) {
    if (const auto high = draw::maybe(share, draw::chance, 0.5)) {
      parameter.set(tuning, ends_of(parameter).at(*high ? 1 : 0));
    }
  }
  return tuning;
}

TEST(TheEndsOfEveryRange, GiveNoNanInRandomMixes) {
  for_all(100, [] {
    ASSERT_TRUE(stays_finite(draw::shown("tuning", changes_from_default, any_mix_of_ends)));
  });
}

}  // namespace
}  // namespace jumplab
