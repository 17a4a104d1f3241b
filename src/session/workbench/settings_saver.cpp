#include "session/workbench/settings_saver.h"

#include <fmt/format.h>

#include <utility>

#include "session/settings/settings_file.h"

namespace jumplab {

void SettingsSaver::tend(const Preferences& preferences, Duration elapsed, Messages& messages) {
  if (preferences == saved_) return;
  waited_ += elapsed;
  if (waited_ >= std::chrono::milliseconds(500)) save(preferences, messages);
}

void SettingsSaver::save(const Preferences& preferences, Messages& messages) {
  if (preferences == saved_) return;
  waited_ = {};
  try {
    save_changed_settings(file_, std::exchange(saved_, preferences), preferences);
  } catch (const InputError& error) {
    if (std::exchange(has_complained_, true)) return;
    messages.tell(fmt::format("Settings are not being saved: {}", error.what()),
                  Notice::Kind::warning);
  }
}

}  // namespace jumplab
