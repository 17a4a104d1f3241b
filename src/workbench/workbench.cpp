#include "workbench/workbench.h"

#include <fmt/core.h>

#include "formats/input_limits.h"
#include "formats/replay_file.h"
#include "formats/setting_text.h"
#include "formats/trace_text.h"
#include "storage/test_bundle.h"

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

Workbench::Workbench(const Setup& setup, std::size_t history_budget)
    : document_(setup), run_(History(setup.start(), history_budget)) {
  if (setup.replay) show_replay(*setup.replay);
  if (!setup.tape.lines.empty()) run_.play(setup.tape);
}

void Workbench::advance(Duration elapsed) {
  if (notice_ && notice_->kind == Notice::Kind::news) {
    notice_->age += elapsed;
    if (notice_->age > news_lifetime) dismiss_notice();
  }
  run_.advance(elapsed);
  follow_run();
}

void Workbench::run_ticks(TickNumber count) {
  run_.run_ticks(count);
  follow_run();
}

void Workbench::step_forward() {
  run_.set_paused(true);
  run_ticks(1);
}

void Workbench::restart() {
  run_.stop_tape();
  apply(Restart{});
}

void Workbench::apply(const Change& change) {
  run_.apply(change);
  follow_run();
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
  Tuning tuning = document_.tuning();
  setting.apply_to(tuning);
  document_.edit_tuning(tuning);
  run_.retune(tuning);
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
  FileKind kind{};
  if (!attempt([&] { kind = kind_of_file(path); })) return false;
  if (kind == FileKind::level) return open_level(name);
  if (kind == FileKind::tuning) return open_tuning(name);
  if (kind == FileKind::tape) return attempt([&] { play_tape(name); });
  return attempt([&] {
    const Setup setup = load_replay_setup(name);
    document_.choose_tuning(setup.tuning);
    document_.open_level(setup.level);
    show_replay(*setup.replay);
  });
}

bool Workbench::save_tuning(const Path& path) {
  return attempt([&] {
    document_.save_tuning(path);
    tell("Saved " + path.string());
  });
}

bool Workbench::save_replay(const Path& path) {
  return attempt([&] {
    save_file(path, write_replay(run_.history().replay()));
    tell("Saved " + path.string());
  });
}

bool Workbench::save_test(const Path& path) {
  return attempt([&] {
    const TickRange range = run_.marked().value_or(TickRange{1, run_.shown().tick()});
    if (range.last < range.first) throw InputError({}, "nothing has been played yet");
    const std::optional<Excerpt> test = as_test(run_.history(), range);
    if (!test) throw InputError({}, "a test ends at the goal, and this range comes after it");
    save_test_bundle(path, *test);
    tell(fmt::format("Saved {}, with its level and tuning beside it", path.string()));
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
    start_level(simulation().fresh_start().seed);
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
  start_level(setup.seed);
  run_.play(setup.tape);
  run_.set_paused(false);
}

void Workbench::start_level(Seed seed) {
  run_.stop_tape();
  run_.apply(OpenLevel{
      std::make_shared<const Start>(Start{document_.level().terrain, document_.tuning(), seed})});
}

void Workbench::show_replay(const Replay& replay) {
  run_ = Run(History(replay.script, run_.history().budget()));
  run_.watch();
  run_.retune(document_.tuning());
  if (run_.history().replay().fingerprints == replay.fingerprints &&
      replay.revision == physics_revision) {
    return;
  }
  notice_ = {Notice::Kind::warning, "This replay: " + verdict_text(verify(replay), replay)};
}

void Workbench::follow_run() {
  document_.return_to(simulation().stage().terrain);
  if (!run_.tape()) return;
  document_.edit_tuning(run_.open_tuning());  // Its `set` lines move the sliders.
  const std::optional<TapePlayer> finished = run_.take_finished_tape();
  if (!finished || finished->unmet().empty()) return;
  notice_ = {Notice::Kind::error, unmet_text(finished->unmet().front(), finished->tape().name)};
}

}  // namespace jumplab
