#include "session/settings/preferences.h"

#include <algorithm>

namespace jumplab {

void Preferences::note_recent(const std::string& path) {
  std::erase(recent_files, path);
  recent_files.insert(recent_files.begin(), path);
  recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

Preferences with_changes(Preferences theirs, const Preferences& before, const Preferences& after) {
  const auto take = [&](auto... members) {
    ((theirs.*members = before.*members == after.*members ? theirs.*members : after.*members), ...);
  };
  take(&Preferences::window_size, &Preferences::maximised, &Preferences::ui_scale,
       &Preferences::panels, &Preferences::rooms, &Preferences::tab, &Preferences::plots,
       &Preferences::interpolate, &Preferences::frame_cap, &Preferences::ghost_rejoins,
       &Preferences::bindings, &Preferences::last_opened);
  const auto take_dial = [&](auto member) {
    if (before.presentation.*member != after.presentation.*member) {
      theirs.presentation.*member = after.presentation.*member;
    }
  };
  for (const PresentationDial& dial : presentation_dials) {
    dial.on != nullptr ? take_dial(dial.on) : take_dial(dial.number);
  }

  if (before.overlay.enabled != after.overlay.enabled) {
    theirs.overlay.enabled = after.overlay.enabled;
  }
  for (const LayerInfo& info : layers) {
    const bool on = after.overlay.chosen(info.layer);
    if (on != before.overlay.chosen(info.layer)) theirs.overlay.choose(info.layer, on);
  }
  for (const auto& [title, open] : after.sections) {
    const auto old = before.sections.find(title);
    if (old == before.sections.end() || old->second != open) theirs.sections[title] = open;
  }
  if (before.recent_files != after.recent_files) {
    std::for_each(after.recent_files.rbegin(), after.recent_files.rend(),
                  [&](const std::string& path) { theirs.note_recent(path); });
  }
  return theirs;
}

}  // namespace jumplab
