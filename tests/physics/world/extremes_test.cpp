#include <gtest/gtest.h>

#include "analysis/feel/measure.h"
#include "files/formats/setting_text.h"
#include "physics/base/overloaded.h"
#include "support/dice.h"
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

testing::AssertionResult stays_finite(const Tuning& tuning, Dice& dice) {
  static const std::array terrains{std::make_shared<const Terrain>(built_in_level("lab")),
                                   std::make_shared<const Terrain>(built_in_level("gym")),
                                   std::make_shared<const Terrain>(built_in_level("dungeon"))};
  for (const auto& terrain : terrains) {
    Simulation simulation({terrain, tuning});
    for (int tick = 1; tick <= 240; ++tick) {
      if (tick % 40 == 0) simulation.apply(dice.change(terrain->level().size));
      simulation.step(dice.input());
      Vec2 sum = simulation.player().position + simulation.player().velocity;
      for (const Ball& ball : simulation.balls()) sum += ball.position + ball.velocity;
      if (!std::isfinite(sum.x + sum.y)) {
        return testing::AssertionFailure() << "in " << terrain->level().name << ", tick " << tick;
      }
    }
  }
  const Figures feel = measure(tuning);
  for (const FigureInfo& info : figures) {
    if (!std::isfinite(feel[info.figure].value_or(0)))
      return testing::AssertionFailure() << info.key;
  }
  return testing::AssertionSuccess();
}

TEST(TheEndsOfEveryRange, GiveNoNanAlone) {
  Dice dice(1);
  for (const Tuning& base : {Tuning{}, tuned("ball.collide=true", preset("all-moves"))}) {
    for (const Parameter& parameter : parameters()) {
      for (const Value& end : ends_of(parameter)) {
        Tuning tuning = base;
        parameter.set(tuning, end);
        EXPECT_TRUE(stays_finite(tuning, dice))
            << parameter.key << " = " << value_text(parameter, end);
      }
    }
  }
}

TEST(TheEndsOfEveryRange, GiveNoNanInRandomMixes) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    Tuning tuning;
    const double share = dice.between(0.05, 1);
    for (const Parameter& parameter : parameters()) {
      if (!dice.chance(share)) continue;
      parameter.set(tuning, ends_of(parameter).at(dice.chance(0.5) ? 1 : 0));
    }
    EXPECT_TRUE(stays_finite(tuning, dice)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace jumplab
