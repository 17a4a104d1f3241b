#include "analysis/history/event_log.h"

#include <fmt/format.h>

#include <algorithm>

#include "physics/base/overloaded.h"
#include "physics/base/plural.h"

namespace jumplab {
namespace {

MarkKind mark_for(EventInfo::Group group) {
  switch (group) {
    case EventInfo::Group::takeoff: return MarkKind::jump;
    case EventInfo::Group::landing: return MarkKind::landing;
    case EventInfo::Group::death: return MarkKind::fall;
    case EventInfo::Group::shaping:
    case EventInfo::Group::progress: break;
  }
  return MarkKind::other;
}

// Empty for what is not worth a line.
std::string change_summary(const Change& change) {
  return std::visit(
      Overloaded{[](Restart) -> std::string { return "Restart"; },
                 [](const OpenLevel& open) { return "Level " + open.start->terrain->level().name; },
                 [](const PlacePlayer&) -> std::string { return "Player moved by hand"; },
                 [](const BallGroup& group) { return counted(group.count, "ball") + " added"; },
                 [](RemoveBall) -> std::string { return "Ball removed"; },
                 [](ClearBalls) -> std::string { return "Balls cleared"; },
                 [](Revision revision) {
                   return fmt::format("Physics revision {}", static_cast<int>(revision));
                 },
                 [](const auto&) { return std::string(); }},
      change);
}

}  // namespace

void EventLog::observe(const Simulation& simulation) {
  const PlayerReport& report = simulation.report().player;
  const TickNumber tick = simulation.world().tick;
  for (const PressDiagnosis& diagnosis : report.diagnoses()) {
    add({std::max<TickNumber>(tick - diagnosis.ticks_ago, 1), tick,
         diagnosis.is_save() ? MarkKind::assist : MarkKind::refusal, diagnosis.at,
         diagnosis_text(diagnosis), diagnosis});
  }
  report.events.for_each([&](Event event) {
    const EventInfo info = info_of(event);
    if (info.label.empty()) return;
    std::string text(info.label);
    if (event == Event::crushed && report.crush) text += " " + crush_text(*report.crush);
    add({tick, tick, mark_for(info.group), simulation.player().position, std::move(text)});
  });
}

// A change shows from the tick after it.
void EventLog::observe(const Change& change, const Simulation& simulation) {
  if (const auto* setting = std::get_if<Setting>(&change)) {
    return note_setting(*setting, simulation);
  }
  const TickNumber tick = simulation.world().tick + 1;
  std::string text = change_summary(change);
  if (!text.empty()) {
    add({tick, tick, MarkKind::other, simulation.player().position, std::move(text)});
  }
}

void EventLog::cut_after(TickNumber tick) {
  std::erase_if(entries_, [&](const LogEntry& entry) { return entry.known_at > tick; });
  std::erase_if(sets_, [&](const Set& set) { return set.tick > tick; });
  if (!sets_.empty()) show_last_set();
}

void EventLog::forget_before(TickNumber tick) {
  std::erase_if(entries_, [&](const LogEntry& entry) { return entry.tick < tick; });
  std::erase_if(sets_, [&](const Set& set) { return set.tick < tick; });
  entries_.shrink_to_fit();
  sets_.shrink_to_fit();
}

std::span<const LogEntry> EventLog::between(TickNumber first, TickNumber last) const {
  return {std::ranges::lower_bound(entries_, first, {}, &LogEntry::tick),
          std::ranges::upper_bound(entries_, std::max(last, first - 1), {}, &LogEntry::tick)};
}

std::size_t EventLog::bytes() const {
  constexpr std::size_t usual_text = 64;
  return entries_.capacity() * sizeof(LogEntry) + sets_.capacity() * sizeof(Set) +
         (entries_.size() + sets_.size()) * usual_text;
}

void EventLog::add(LogEntry entry) {
  const auto place = std::ranges::upper_bound(entries_, entry.tick, {}, &LogEntry::tick);
  entries_.insert(place, std::move(entry));
}

// One drag of a slider is one entry, and so is one change of preset.
void EventLog::note_setting(const Setting& setting, const Simulation& simulation) {
  const TickNumber tick = simulation.world().tick + 1;
  const std::string_view key = setting.parameter->key;
  const Set last = sets_.empty() ? Set{} : sets_.back();
  const bool same_drag =
      setting.parameter == last.parameter && tick - last.tick < simulation.stage().ticks(0.5);
  const bool same_tick = tick == last.tick;
  const bool starts_an_entry = !same_drag && !same_tick;
  const bool alone = starts_an_entry || (same_drag && last.text.starts_with(key));
  if (starts_an_entry) add({tick, tick, MarkKind::change, simulation.player().position});
  if (same_tick) sets_.pop_back();
  sets_.push_back({tick, setting.parameter,
                   alone ? setting_summary(setting) : "Several tuning values changed"});
  show_last_set();
}

void EventLog::show_last_set() {
  const auto entry =
      std::ranges::find(entries_.rbegin(), entries_.rend(), MarkKind::change, &LogEntry::kind);
  if (entry != entries_.rend()) entry->text = sets_.back().text;
}

}  // namespace jumplab
