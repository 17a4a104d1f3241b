#include "support/draw.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <sstream>

#include "files/text/numbers.h"

namespace jumplab::draw {
namespace {

struct Erased {
  std::any value;
  erased::Show show;
};

std::ostream& operator<<(std::ostream& out, const Erased& erased) {
  return out << (erased.show ? erased.show(erased.value) : "(use draw::shown to see it)");
}

rc::Gen<Erased> generator_of(const erased::Make& make, const erased::Show& show = {}) {
  return rc::gen::exec([=] { return Erased{make(), show}; });
}

// RapidCheck's own numbers start small and grow from case to case. Ours always fill their range.
template <typename Pick, typename Shrink>
auto uniform(Pick pick, Shrink shrink) {
  return *rc::Gen<decltype(pick(0.0))>([=](rc::Random random, int /*size*/) {
    const double fraction = static_cast<double>(random.next() >> 11U) * 0x1p-53;
    return rc::shrinkable::shrinkRecur(pick(fraction), shrink);
  });
}

rc::Seq<double> rounder(double number, double low, double high) {
  const double simplest = std::clamp(0.0, low, high);
  if (number == simplest) return {};
  std::vector<double> simpler{simplest};
  for (const double step : {100.0, 10.0, 1.0, 0.25}) {
    const double cut = step * std::trunc(number / step);
    if (cut != number && cut != simpler.back() && cut >= low && cut <= high) simpler.push_back(cut);
  }
  return rc::seq::fromContainer(std::move(simpler));
}

rc::Seq<int> lower(int number) {
  return rc::shrink::towards(number, 0);
}

// A long list can take hours to shrink, and a failure must be reported before the test times out.
class ShrinkingClock : public rc::detail::TestListenerAdapter {
 public:
  void onTestCaseFinished(const rc::detail::CaseDescription& last) override {
    if (last.result.type != rc::detail::CaseResult::Type::Failure) return;
    deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  }
  bool has_run_out() const { return deadline_ && std::chrono::steady_clock::now() > *deadline_; }

 private:
  std::optional<std::chrono::steady_clock::time_point> deadline_;
};

}  // namespace

double between(double low, double high) {
  return uniform([=](double fraction) { return low + (high - low) * fraction; },
                 [=](double number) { return rounder(number, low, high); });
}

int below(int limit) {
  return uniform([=](double fraction) { return static_cast<int>(limit * fraction); }, &lower);
}

bool chance(double share) {
  return uniform([=](double fraction) { return fraction < share; }, &rc::shrink::boolean);
}

int all_of(int count) {
  return uniform([=](double /*fraction*/) { return count; }, &lower);
}

double number_between(const std::string& name, double low, double high) {
  return shown(name, exact_text, between, low, high);
}

int number_below(const std::string& name, int limit) {
  return shown(name, exact_text, below, limit);
}

std::any erased::part(const Make& make, const std::string& name, const Show& show) {
  return (*generator_of(make, show).as(name)).value;
}

std::vector<std::any> erased::list(int most, const Make& make) {
  std::vector<std::any> values;
  for (Erased& item :
       *rc::gen::resize(most, rc::gen::container<std::vector<Erased>>(generator_of(make)))) {
    values.push_back(std::move(item.value));
  }
  return values;
}

std::any erased::sample(std::uint64_t seed, const Make& make) {
  return generator_of(make)(rc::Random(seed)).value().value;
}

// `rc::check` can be given neither a number of cases nor a seed, so this does what it does.
Failure find_failure(int cases, int variation, const std::function<Failure()>& try_case) {
  const char* const chosen = std::getenv("RC_PARAMS");
  rc::detail::Configuration config = rc::detail::configFromString(
      chosen != nullptr ? chosen : "", {.testParams = {.seed = 0, .maxSuccess = cases}});
  config.testParams.seed += static_cast<std::uint64_t>(variation) << 32U;

  ShrinkingClock clock;
  const auto property = [&] {
    const Failure failure = clock.has_run_out() ? std::nullopt : try_case();
    using Result = rc::detail::CaseResult;
    return Result(failure ? Result::Type::Failure : Result::Type::Success, failure.value_or(""));
  };
  const rc::detail::TestResult result = rc::detail::checkTestable(
      property, rc::detail::TestMetadata{}, config.testParams, clock, config.reproduce);
  if (result.is<rc::detail::SuccessResult>()) return std::nullopt;
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  return report.str();
}

}  // namespace jumplab::draw
