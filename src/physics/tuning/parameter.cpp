#include "physics/tuning/parameter.h"

#include <algorithm>

namespace jumplab {
namespace {

struct UnitFacts {
  std::string_view symbol;
  Range allowed;
  bool scales_with_tile = false;
};

UnitFacts facts(Unit unit) {
  switch (unit) {
    case Unit::none: break;
    case Unit::factor: return {"×", {0, 100}};
    case Unit::share: return {"", {0, 1}};
    case Unit::drag: return {"/s", {0, 1}};
    case Unit::seconds: return {"s", {0, 60}};
    case Unit::hertz: return {"Hz", {10, 1000}};
    case Unit::tile_size: return {"px", tile_range};
    case Unit::length: return {"px", {0, 10'000}, true};
    case Unit::speed: return {"px/s", {0, 20'000}, true};
    case Unit::acceleration: return {"px/s²", {0, 1'000'000}, true};
    case Unit::angle: return {"deg", {0, 85}};
    case Unit::force: return {"px/s²", {-1'000'000, 1'000'000}, true};
  }
  return {"", {0, 100}};
}

}  // namespace

bool scales_with_tile(Unit unit) {
  return facts(unit).scales_with_tile;
}

std::string_view symbol(Unit unit) {
  return facts(unit).symbol;
}

std::string_view symbol_per_frame(Unit unit) {
  if (unit == Unit::acceleration || unit == Unit::force) return "px/frame²";
  if (unit == Unit::speed) return "px/frame";
  return unit == Unit::drag ? "/frame" : "";
}

Value Setting::value_at(int tick_rate) const {
  if (!per_frame) return value;
  const double given = std::get<double>(value);
  if (parameter->unit == Unit::drag) {
    double kept = 1;
    for (int tick = 0; tick < tick_rate; ++tick) kept *= given;
    return 1 - kept;
  }
  const double scale = parameter->unit == Unit::speed ? tick_rate : 1.0 * tick_rate * tick_rate;
  return std::clamp(given * scale, parameter->allowed().min, parameter->allowed().max);
}

Range Parameter::allowed() const {
  return limit.value_or(facts(unit).allowed);
}

Range Parameter::slider_for(const Tuning& tuning) const {
  const double factor = scales_with_tile(unit) ? tuning.world.tile / default_tile : 1;
  return {std::max(slider.min * factor, allowed().min),
          std::min(slider.max * factor, allowed().max)};
}

bool Parameter::applies(const Tuning& tuning, View view) const {
  const auto groups = parameter_groups();
  const ParameterGroup& owner = *std::ranges::find(groups, group(), &ParameterGroup::name);
  return owner.only_in.value_or(view) == view && only_in.value_or(view) == view &&
         (in_effect == nullptr || in_effect(tuning, view));
}

const Parameter* find_parameter(std::string_view key) {
  const auto table = parameters();
  const auto found = std::ranges::find(table, key, &Parameter::key);
  return found == table.end() ? nullptr : &*found;
}

}  // namespace jumplab
