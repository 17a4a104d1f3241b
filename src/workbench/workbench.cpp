#include "workbench/workbench.h"

#include <fmt/core.h>

#include "formats/input_limits.h"
#include "formats/setting_text.h"
#include "formats/trace_text.h"

namespace jumplab {
namespace {

constexpr Duration news_lifetime = std::chrono::seconds(4);

}  // namespace

template <typename Action>
bool Workbench::attempt(Action&& action) {
  try {
    dismiss_notice();
    action();
    return true;
  } catch (const InputError& error) {
    notice_ = {Notice::Kind::error, error.what()};
    return false;
  }
}

Workbench::Workbench(const Setup& setup) : document_(setup), run_(setup.start()) {
  if (!setup.tape.lines.empty()) run_.play(setup.tape);
}

void Workbench::advance(Duration elapsed) {
  if (notice_ && notice_->kind == Notice::Kind::news) {
    notice_->age += elapsed;
    if (notice_->age > news_lifetime) dismiss_notice();
  }
  run_.advance(elapsed);
  follow_tape();
}

void Workbench::run_ticks(TickNumber count) {
  run_.run_ticks(count);
  follow_tape();
}

void Workbench::step_forward() {
  run_.set_paused(true);
  run_ticks(1);
}

void Workbench::restart() {
  run_.stop_tape();
  run_.apply(Restart{});
}

void Workbench::apply(const Change& change) {
  run_.apply(change);
  document_.edit_tuning(simulation().tuning());
}

bool Workbench::add_balls(const BallGroup& group) {
  return attempt([&] {
    if (std::ssize(simulation().balls()) + group.count > max_balls) {
      throw InputError({}, fmt::format("there can be at most {} balls", max_balls));
    }
    apply(group);
  });
}

void Workbench::set(const Setting& setting) {
  apply(setting);
}

bool Workbench::set_typed(const Parameter& parameter, std::string_view text) {
  return attempt([&] { set({&parameter, parse_value(parameter, text, {})}); });
}

void Workbench::revert_tuning() {
  document_.choose_tuning(LoadedTuning(document_.draft().saved));
  run_.retune(document_.tuning());
}

void Workbench::resume_draft(std::size_t index) {
  document_.resume_draft(index);
  run_.retune(document_.tuning());
}

bool Workbench::open_level(const std::string& name) {
  return open_referred_level({name});
}

bool Workbench::open_next_level() {
  return open_referred_level(document_.level().origin.refer_to(simulation().level().next, "next"));
}

bool Workbench::open_tuning(const std::string& name) {
  return attempt([&] {
    const bool had_changes = document_.draft().modified();
    document_.choose_tuning(load_tuning({name}));
    run_.retune(document_.tuning());
    if (had_changes) tell("Your unsaved changes are kept at the foot of the Preset menu.");
  });
}

bool Workbench::open_file(const Path& path) {
  // With a folder in front, a file cannot be taken for the built-in of the same name.
  const std::string name = (path.has_parent_path() ? path : "." / path).string();
  AssetKind kind{};
  if (!attempt([&] { kind = kind_of_file(path); })) return false;
  if (kind == AssetKind::level) return open_level(name);
  if (kind == AssetKind::preset) return open_tuning(name);
  return attempt([&] { play_tape(name); });
}

bool Workbench::save_tuning(const Path& path) {
  return attempt([&] {
    document_.save_tuning(path);
    tell("Saved " + path.string());
  });
}

bool Workbench::save_screenshot(const Path& path, std::string_view png) {
  return attempt([&] {
    save_file(path, png);
    tell("Saved " + path.string());
  });
}

bool Workbench::open_referred_level(const Reference& reference) {
  return attempt([&] {
    document_.open_level(load_level(reference));
    run_.start_over({document_.level().terrain, document_.tuning(), simulation().seed()});
    const Mention& made_for = simulation().level().tuning;
    if (!made_for.empty() && !document_.uses_level_tuning() &&
        made_for.name != document_.draft().saved.origin.name) {
      tell(fmt::format("This level was made for the tuning \"{}\". Yours stays open.",
                       made_for.name));
    }
  });
}

void Workbench::play_tape(const Path& path) {
  const Setup setup = load_setup({.tape = path.string(), .fallback_level = document_.level()});
  if (setup.tuning_chosen) document_.choose_tuning(setup.tuning);
  document_.open_level(setup.level);
  run_.start_over({setup.level.terrain, document_.tuning(), setup.seed});
  run_.play(setup.tape);
  run_.set_paused(false);
}

void Workbench::follow_tape() {
  if (!run_.tape()) return;
  document_.edit_tuning(simulation().tuning());  // Its `set` lines move the sliders.
  const std::optional<TapePlayer> finished = run_.take_finished_tape();
  if (!finished || finished->unmet().empty()) return;
  notice_ = {Notice::Kind::error, unmet_text(finished->unmet().front(), finished->tape().name)};
}

}  // namespace jumplab
