#include "analysis/history/playhead.h"

#include <algorithm>

#include "physics/collision/surroundings.h"
#include "physics/world/solo.h"

namespace jumplab {
namespace {

std::optional<Tally::CloseCall> close_call_in(const PressDiagnosis& diagnosis,
                                              const Simulation& simulation) {
  static const JumpTuning usual = Tuning().jump;
  const auto call = [&](Assist assist, bool saved) {
    return Tally::CloseCall{assist, saved, diagnosis.at, simulation.world().time};
  };
  const auto within = [&](double usual_time, double given_time) {
    return diagnosis.amount <= simulation.stage().ticks(std::max(usual_time - given_time, 0.0));
  };
  const JumpTuning& jump = simulation.tuning().jump;
  if (diagnosis.kind == PressDiagnosis::Kind::saved_by_coyote) return call(Assist::coyote, true);
  if (diagnosis.kind == PressDiagnosis::Kind::saved_by_buffer) return call(Assist::buffer, true);
  if (diagnosis.kind == PressDiagnosis::Kind::jump_after_coyote &&
      within(usual.coyote, jump.coyote)) {
    return call(Assist::coyote, false);
  }
  if (diagnosis.kind == PressDiagnosis::Kind::jump_before_buffer &&
      within(usual.buffer, std::max(jump.buffer, simulation.stage().dt))) {
    return call(Assist::buffer, false);
  }
  return std::nullopt;
}

// They touched a pit, and were out or off the ground before it began to pull. Stepping onto a raft
// is no escape.
bool escaped_in_grace(const Simulation& simulation) {
  const World& world = simulation.world();
  return world.previous_player.pit.stage == PitStage::grace &&
         world.player.pit.stage == PitStage::none && world.player.alive() &&
         !simulation.around().deck_under(world.previous_player.position);
}

}  // namespace

bool can_act(Assist assist, const Level& level) {
  if (assist == Assist::pit_grace) return !level.pits.empty();
  return assist == Assist::buffer || level.view == View::side;
}

Tuning without(Assist assist, Tuning tuning) {
  if (assist != Assist::pit_grace) {
    (assist == Assist::coyote ? tuning.jump.coyote : tuning.jump.buffer) = 0;
    return tuning;
  }
  std::vector<CurvePoint>& points = tuning.pit.curve.points;
  const auto pulling =
      std::ranges::find_if(points, [](const CurvePoint& point) { return point.strength > 0; });
  if (pulling == points.end()) return tuning;
  const double grace = pulling->time;
  points.erase(points.begin(), pulling);
  for (CurvePoint& point : points) point.time -= grace;
  return tuning;
}

std::vector<Assist> assists_of(const Tuning& tuning, const Level& level) {
  std::vector<Assist> found;
  for (const Assist assist : assists) {
    if (can_act(assist, level) && without(assist, tuning) != tuning) found.push_back(assist);
  }
  return found;
}

Tuning without_assists(Tuning tuning) {
  for (const Assist assist : assists) tuning = without(assist, std::move(tuning));
  return tuning;
}

void Tally::observe(const Simulation& simulation) {
  const World& world = simulation.world();
  if (world.goal_time && *world.goal_time < world.time) return;
  const auto count = [&](const CloseCall& call) {
    ++(call.saved ? saves.at(static_cast<std::size_t>(call.assist)) : near_misses);
    latest = call;
  };
  if (world.previous_player.alive() && !world.player.alive()) ++falls;
  if (escaped_in_grace(simulation)) {
    count({Assist::pit_grace, true, world.player.position, world.time});
  }
  for (const PressDiagnosis& diagnosis : simulation.report().player.diagnoses()) {
    if (const auto call = close_call_in(diagnosis, simulation)) count(*call);
  }
}

void Tally::observe(const Change& change) {
  if (starts_afresh(change)) {
    *this = {};
  } else if (!std::holds_alternative<Setting>(change) &&
             !std::holds_alternative<Revision>(change)) {
    meddled_with = true;
  }
}

void Playhead::step(const Input& input) {
  simulation.step(input);
  past.observe(simulation);
  tally.observe(simulation);
}

void Playhead::apply(const Change& change) {
  const int teleports = simulation.world().teleports;
  simulation.apply(change);
  tally.observe(change);
  if (simulation.world().teleports != teleports) past = {};
}

void Playhead::follow(const Script& script, const Tuning* tuning) {
  for (const auto& timed : script.changes_after(tick())) {
    if (tuning == nullptr || !std::holds_alternative<Setting>(timed.change)) apply(timed.change);
  }
  if (tuning != nullptr && *tuning != simulation.tuning()) simulation.retune(*tuning);
  step(script.input_at(tick() + 1));
}

std::size_t Playhead::bytes() const {
  constexpr std::size_t small_allocations = 4096;
  const World& world = simulation.world();
  return sizeof(Playhead) + small_allocations + world.balls.all.size() * sizeof(Ball) +
         world.balls.contacts.size() * sizeof(CachedContact) + world.coins_taken.size() / 8 +
         simulation.report().ball_impacts.size() * sizeof(Contact) +
         past.trail().size() * sizeof(RecentPast::TrailPoint) +
         past.touches().size() * sizeof(RecentPast::Touch);
}

std::optional<FinishedRun> FinishedRun::of(const Script& script) {
  const Simulation start(script.start());
  Solo solo = Solo::from(start, start.stage());
  FinishedRun run{.places = {solo.player.position}};
  for (TickNumber tick = 1; tick <= script.last_tick(); ++tick) {
    const Events events = solo.step(script.input_at(tick), start.stage()).events;
    run.places.push_back(solo.player.alive() ? std::optional(solo.player.position) : std::nullopt);
    run.seconds = solo.time;
    if (events.has(Event::goal)) return run;
  }
  return std::nullopt;
}

std::optional<Vec2> FinishedRun::place_at(double time) const {
  if (time < 0 || time >= seconds) return std::nullopt;
  const double tick = time / seconds * static_cast<double>(places.size() - 1);
  const std::size_t before = std::min(static_cast<std::size_t>(tick), places.size() - 2);
  const std::optional<Vec2>& from = places[before];
  const std::optional<Vec2>& to = places[before + 1];
  return from && to ? std::optional(blend(*from, *to, tick - static_cast<double>(before)))
                    : std::nullopt;
}

}  // namespace jumplab
