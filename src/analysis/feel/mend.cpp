#include "analysis/feel/mend.h"

#include <algorithm>
#include <cmath>

#include "analysis/feel/measure.h"
#include "analysis/feel/solve.h"

namespace jumplab {
namespace {

Tuning with(const Setting& setting, Tuning tuning) {
  setting.apply_to(tuning);
  return tuning;
}

// By bisection, from a share that will do.
Task<double> least_share(const Remedy& remedy, double good, const Tuning& tuning,
                         const std::function<Task<bool>(Tuning)>& will_do) {
  constexpr double finest = 5e-5;
  for (double bad = 0; std::abs(good - bad) > std::max(0.04 * std::abs(good), finest);) {
    const double middle = bad == 0 ? good / 4 : (bad + good) / 2;
    const bool does = co_await will_do(with(remedy.changed_by(middle, tuning), tuning));
    (does ? good : bad) = middle;
  }
  co_return good;
}

}  // namespace

double Remedy::value_in(const Tuning& tuning, View view) const {
  return figure ? measure(tuning, view).figures[*figure].value_or(0)
                : std::get<double>(find_parameter(parameter)->get(tuning));
}

Setting Remedy::changed_by(double share, const Tuning& tuning) const {
  const Parameter* const own = find_parameter(parameter);
  const double changed = tidied(std::get<double>(own->get(tuning)) * (1 + share));
  return {own, std::clamp(changed, own->allowed().min, own->allowed().max)};
}

// Each try that fails takes long. So it halves for one figure, and tries each other only at the
// best change so far.
Task<std::optional<Mend>> find_mend(Tuning tuning, View view,
                                    std::function<Task<bool>(Tuning)> will_do) {
  constexpr auto first_tries = std::to_array({0.1, 0.4, -0.25, 1.5});

  const Remedy* best = nullptr;
  double share = 0;
  for (const double first : first_tries) {
    if (best != nullptr) break;
    share = first;
    for (const Remedy& remedy : remedies) {
      const Parameter& parameter = *find_parameter(remedy.parameter);
      if (!parameter.applies(tuning, view) || parameter.get(tuning) == Value(0.0)) continue;
      const double rival = best != nullptr ? 0.9 * share : share;
      if (!co_await will_do(with(remedy.changed_by(rival, tuning), tuning))) continue;
      best = &remedy;
      share = co_await least_share(remedy, rival, tuning, will_do);
    }
  }
  if (best == nullptr) co_return std::nullopt;
  const Setting setting = best->changed_by(share, tuning);
  co_return Mend{best, setting, best->value_in(with(setting, tuning), view),
                 best->value_in(tuning, view)};
}

}  // namespace jumplab
