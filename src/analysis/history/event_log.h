#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/explain/tick_facts.h"
#include "physics/world/simulation.h"

namespace jumplab {

enum class MarkKind { jump, landing, fall, refusal, assist, change, other };

struct LogEntry {
  TickNumber tick = 0;
  TickNumber known_at = 0;  // Later than `tick` for a press whose fate was open for a while.
  MarkKind kind = MarkKind::other;
  Vec2 at;
  std::string text;
  std::optional<PressDiagnosis> diagnosis;  // That the text tells.

  // With its lengths multiplied.
  std::string text_scaled(double scale) const {
    return diagnosis ? diagnosis_text(*diagnosis, scale) : text;
  }

  // A press is shown from the tick before it, where a slider can still change what it does.
  TickNumber seek_tick() const { return explains_a_press() ? tick - 1 : tick; }
  bool explains_a_press() const { return kind == MarkKind::refusal || kind == MarkKind::assist; }
};

// What happened in a run, in words and in order of tick.
class EventLog {
 public:
  // Call after each tick.
  void observe(const Simulation& simulation);
  // Call after each change.
  void observe(const Change& change, const Simulation& simulation);
  void cut_after(TickNumber tick);
  void forget_before(TickNumber tick);

  const std::vector<LogEntry>& entries() const { return entries_; }
  std::span<const LogEntry> between(TickNumber first, TickNumber last) const;
  std::size_t bytes() const;

 private:
  // The last setting of a tick, and what its entry said after it.
  struct Set {
    TickNumber tick = 0;
    const Parameter* parameter = nullptr;
    std::string text;
  };

  void add(LogEntry entry);
  void note_setting(const Setting& setting, const Simulation& simulation);
  void show_last_set();

  std::vector<LogEntry> entries_;
  std::vector<Set> sets_;  // Several share an entry, and a cut can fall between them.
};

}  // namespace jumplab
